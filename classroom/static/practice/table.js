// Asks for each card's simplest form, and shows why where it was wrong.

import { shout } from "../cards/motion.js";
import { announce } from "../play/announcer.js";
import { giveTimeToRead } from "../play/double-taps.js";
import { play } from "../play/sound.js";
import { joinTable, onAction, sendMove, toast } from "../play/table.js";
import { startTyping } from "../play/typed-answer.js";
import { words } from "../play/words.js";
import { byId, find, findAll, fromTemplate } from "../ui/dom.js";

const form = byId("answer", HTMLFormElement);
const feedback = byId("feedback");
/** @param {string} selector */
const count = (selector) => document.querySelectorAll(selector).length;
let asked = "";
let isSending = false;

joinTable((update) => {
  const answered = count(".mark > .symbol");
  update();
  if (asked && count(".mark > .symbol") > answered) judge();
  feedback.hidden = !feedback.children.length;
  form.hidden = !feedback.hidden;
  if (!feedback.contains(document.activeElement)) feedback.querySelector("[data-do=next]")?.focus();
  const card = find(".shown > *");
  if (card.id !== asked) ask(card);
});

function judge() {
  const rights = findAll(".mark > .symbol").map((mark) => mark.matches(".right"));
  const run = rights.length - 1 - rights.lastIndexOf(false);
  play(run ? "right" : "wrong");
  if (!run) return giveTimeToRead();
  const praise = find(".praise");
  const text = run > 2 ? words("run", run) : words("right");
  praise.dataset.text = text;
  shout(praise);
  announce("mark", () => text);
}

/** @param {Element} card */
function ask(card) {
  asked = card.id;
  const expression = find(".middle math", card, Element).cloneNode(true);
  form.replaceChildren(fromTemplate("ask"));
  find("#expression", form).append(expression);
  startTyping(form, expression);
}

/**
 * @param {Move} data
 * @param {Element} button
 * @param {(text: string) => void} showRefusal
 */
async function move(data, button, showRefusal) {
  if (isSending) return;
  isSending = true;
  const refusal = await sendMove(data, [button]);
  isSending = false;
  if (refusal) showRefusal(refusal.message);
}

form.onsubmit = (event) => {
  event.preventDefault();
  /** @param {string} text */
  const showProblem = (text) => (find("#typed-problem", form).textContent = text);
  move({ do: "answer", answer: byId("typed", HTMLInputElement).value }, find(".typing > .button", form), showProblem);
};
onAction({ next: (button) => move({ do: "next" }, button, toast) });
