// The sheet that asks what a play needs. Each question resolves to its answer, or throws CANCELLED.

import { startTyping } from "../play/typed-answer.js";

export const CANCELLED = Symbol("cancelled");

const sheet = document.getElementById("sheet");
let cancel = null;

export const isAsking = () => !sheet.hidden;
export const answerButtons = () => sheet.querySelectorAll(".answers button");
export const typedAnswerButton = () => sheet.querySelector(".typing > .button");

export function closeSheet() {
  sheet.hidden = true;
  cancel?.(CANCELLED);
}

export const expressionOn = (card) => card.querySelector(".middle math").cloneNode(true);

export function askChoice(card) {
  const answers = card.parentElement.querySelector("template").content.cloneNode(true);
  return ask("choose", { expression: expressionOn(card), answers });
}

export function askTyped(card, typed, problem, keep) {
  const answer = ask("type", { expression: expressionOn(card) });
  startTyping(sheet, expressionOn(card), typed, problem);
  const field = sheet.typed;
  return answer.finally(() => keep(field.value));
}

export const askSuit = () => ask("suit", {});

export async function askTop(cards) {
  const answers = new DocumentFragment();
  for (const [index, card] of cards.entries()) {
    const button = Object.assign(document.createElement("button"), { className: "held", value: index });
    button.append(card.firstElementChild.cloneNode(true));
    answers.append(button);
  }
  return cards[await ask("top", { answers })];
}

function ask(name, slots) {
  sheet.replaceChildren(document.getElementById(`ask-${name}`).content.cloneNode(true));
  for (const [slot, content] of Object.entries(slots)) {
    sheet.querySelector(`[data-slot="${slot}"]`).append(content);
  }
  sheet.hidden = false;
  Object.assign(sheet.querySelector("h2"), { tabIndex: -1 }).focus();
  return new Promise((resolve, reject) => {
    cancel = reject;
    sheet.onsubmit = (event) => {
      event.preventDefault();
      resolve(sheet.querySelector("input")?.value ?? event.submitter.value);
    };
  });
}
