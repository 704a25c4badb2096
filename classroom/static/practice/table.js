// Asks for each card's simplest form, and shows why where it was wrong.

import { joinTable, onAction, toast } from "../play/table.js";
import { startTyping } from "../play/typed-answer.js";

const form = document.getElementById("answer");
const feedback = document.getElementById("feedback");
let asked;
let isSending = false;

const send = joinTable((update) => {
  update();
  feedback.hidden = !feedback.children.length;
  form.hidden = !feedback.hidden;
  feedback.querySelector("[data-do=next]")?.focus();
  const card = document.querySelector(".shown > *");
  if (card.id !== asked) ask(card);
});

function ask(card) {
  asked = card.id;
  const expression = card.querySelector(".middle math").cloneNode(true);
  form.replaceChildren(document.getElementById("ask").content.cloneNode(true));
  form.querySelector("#expression").append(expression);
  startTyping(form, expression);
}

async function move(data, showRefusal) {
  if (isSending) return;
  isSending = true;
  const refusal = await send(data);
  isSending = false;
  if (refusal) showRefusal(refusal.message);
}

form.onsubmit = (event) => {
  event.preventDefault();
  const showProblem = (text) => (form.querySelector("#typed-problem").textContent = text);
  move({ do: "answer", answer: form.typed.value }, showProblem);
};
onAction({ next: () => move({ do: "next" }, toast) });
