// Asks for each card's simplest form, and shows why where it was wrong.

import { shout } from "../cards/motion.js";
import { announce } from "../play/announcer.js";
import { giveTimeToRead } from "../play/double-taps.js";
import { play } from "../play/sound.js";
import { joinTable, onAction, sendMove, toast } from "../play/table.js";
import { startTyping } from "../play/typed-answer.js";
import { words } from "../play/words.js";

const form = document.getElementById("answer");
const feedback = document.getElementById("feedback");
const count = (selector) => document.querySelectorAll(selector).length;
let asked;
let isSending = false;

joinTable((update) => {
  const answered = count(".mark > .symbol");
  update();
  if (asked && count(".mark > .symbol") > answered) judge();
  feedback.hidden = !feedback.children.length;
  form.hidden = !feedback.hidden;
  if (!feedback.contains(document.activeElement)) feedback.querySelector("[data-do=next]")?.focus();
  const card = document.querySelector(".shown > *");
  if (card.id !== asked) ask(card);
});

function judge() {
  const rights = [...document.querySelectorAll(".mark > .symbol")].map((mark) => mark.matches(".right"));
  const run = rights.length - 1 - rights.lastIndexOf(false);
  play(run ? "right" : "wrong");
  if (!run) return giveTimeToRead();
  const praise = document.querySelector(".praise");
  praise.dataset.text = run > 2 ? words("run", run) : words("right");
  shout(praise);
  announce("mark", () => praise.dataset.text);
}

function ask(card) {
  asked = card.id;
  const expression = card.querySelector(".middle math").cloneNode(true);
  form.replaceChildren(document.getElementById("ask").content.cloneNode(true));
  form.querySelector("#expression").append(expression);
  startTyping(form, expression);
}

async function move(data, button, showRefusal) {
  if (isSending) return;
  isSending = true;
  const refusal = await sendMove(data, [button]);
  isSending = false;
  if (refusal) showRefusal(refusal.message);
}

form.onsubmit = (event) => {
  event.preventDefault();
  const showProblem = (text) => (form.querySelector("#typed-problem").textContent = text);
  move({ do: "answer", answer: form.typed.value }, form.querySelector(".typing > .button"), showProblem);
};
onAction({ next: (button) => move({ do: "next" }, button, toast) });
