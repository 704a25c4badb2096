// The sheet that asks what a play needs. Each question resolves to its answer, or throws CANCELLED.

import { startTyping } from "../play/typed-answer.js";
import { byId, find, findAll, fromTemplate } from "../ui/dom.js";

export const CANCELLED = Symbol("cancelled");

const sheet = byId("sheet", HTMLFormElement);
/** @type {((reason: symbol) => void) | null} */
let cancel = null;

export const isAsking = () => !sheet.hidden;
export const answerButtons = () => findAll(".answers button", sheet);
export const typedAnswerButton = () => sheet.querySelector(".typing > .button");

export function closeSheet() {
  sheet.hidden = true;
  cancel?.(CANCELLED);
}

/** @param {Element} card */
export const expressionOn = (card) => find(".middle math", card, Element).cloneNode(true);

/** @param {Element} card */
export function askChoice(card) {
  const answers = find("template", card.parentElement, HTMLTemplateElement).content.cloneNode(true);
  return ask("choose", { expression: expressionOn(card), answers });
}

/**
 * @param {Element} card
 * @param {string | undefined} typed
 * @param {string} problem
 * @param {(text: string) => void} keep
 */
export function askTyped(card, typed, problem, keep) {
  const answer = ask("type", { expression: expressionOn(card) });
  startTyping(sheet, expressionOn(card), typed, problem);
  const field = byId("typed", HTMLInputElement);
  return answer.finally(() => keep(field.value));
}

export const askSuit = () => ask("suit", {});

/** @param {HTMLButtonElement[]} cards */
export async function askTop(cards) {
  const answers = new DocumentFragment();
  for (const [index, card] of cards.entries()) {
    const button = Object.assign(document.createElement("button"), { className: "held", value: index });
    button.append(find(".card", card).cloneNode(true));
    answers.append(button);
  }
  return cards[Number(await ask("top", { answers }))];
}

/**
 * @param {string} name
 * @param {Record<string, Node>} slots
 * @returns {Promise<string>}
 */
function ask(name, slots) {
  sheet.replaceChildren(fromTemplate(`ask-${name}`));
  for (const [slot, content] of Object.entries(slots)) {
    find(`[data-slot="${slot}"]`, sheet).append(content);
  }
  sheet.hidden = false;
  Object.assign(find("h2", sheet), { tabIndex: -1 }).focus();
  return new Promise((resolve, reject) => {
    cancel = reject;
    sheet.onsubmit = (event) => {
      event.preventDefault();
      resolve(findAll("input", sheet, HTMLInputElement)[0]?.value ?? event.submitter?.getAttribute("value") ?? "");
    };
  });
}
