// What the pupil has picked but not yet played, and how the page shows it.

import { expressionOn } from "./questions.js";

export const choice = { cards: [], isCombining: false, operation: null, willCall: false };

const byId = (id) => document.getElementById(id);
const operations = () => [...byId("operations").children];

export const isMyTurn = () => byId("play").hasAttribute("data-my-turn");
export const isComplete = () =>
  choice.isCombining ? choice.cards.length === 2 && !!choice.operation : choice.cards.length === 1;

export function clearChoice() {
  Object.assign(choice, { cards: [], isCombining: false, operation: null });
}

export function startCombining() {
  choice.isCombining = true;
  choice.operation = operations().length === 1 ? operations()[0].value : null;
}

export function toggleInCombination(card) {
  const others = choice.cards.filter((other) => other !== card);
  choice.cards = choice.cards.includes(card) ? others : [...others.slice(0, 1), card];
}

export function showChoice() {
  const hand = document.querySelectorAll(".hand .held");
  if (!operations().length) byId("operations").append(...byId("rules").children);
  choice.cards = choice.cards.filter((card) => card.isConnected);
  for (const card of hand) card.ariaPressed = String(choice.cards.includes(card));

  const mayCombine = operations().length > 0;
  byId("combine").hidden = !mayCombine;
  byId("combine").disabled = hand.length < 2;
  byId("play").hidden = false;
  byId("play").disabled = !(isMyTurn() && isComplete());
  showCall(hand.length === 2 || (mayCombine && hand.length === 3));
  showBuilder();
}

function showCall(mayPlayDownToOne) {
  const call = byId("call");
  choice.willCall &&= mayPlayDownToOne;
  call.disabled = !(mayPlayDownToOne || "owed" in call.dataset);
  call.ariaPressed = String(choice.willCall || "called" in call.dataset);
}

function showBuilder() {
  const builder = byId("builder");
  builder.hidden = !choice.isCombining;
  if (builder.hidden) return;
  for (const [index, gap] of builder.querySelectorAll(".gap").entries()) {
    const card = choice.cards[index];
    gap.replaceChildren(...(card ? [expressionOn(card)] : []));
  }
  for (const button of operations()) button.ariaPressed = String(button.value === choice.operation);
  const chosen = operations().find((button) => button.value === choice.operation);
  byId("operation").textContent = chosen?.textContent ?? "?";
  builder.querySelector("[data-do=play]").disabled = byId("play").disabled;
}
