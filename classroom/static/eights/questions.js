// The sheet that asks what a play needs. Each question resolves to its answer, or throws CANCELLED.

import { byId, find, findAll, fromTemplate } from "../ui/dom.js";

export const CANCELLED = Symbol("cancelled");

const sheet = byId("sheet", HTMLFormElement);
/** @type {((reason: symbol) => void) | null} */
let cancel = null;

export const isAsking = () => !sheet.hidden;
export const answerButtons = () => findAll(".answers button", sheet);

export function closeSheet() {
  sheet.hidden = true;
  cancel?.(CANCELLED);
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
      resolve(event.submitter?.getAttribute("value") ?? "");
    };
  });
}
