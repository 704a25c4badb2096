// What the pupil has picked but not yet played, and how the page shows it.

import { byId, find, findAll } from "../ui/dom.js";

/** @type {{ cards: HTMLButtonElement[], isCombining: boolean, operation: string | null, willCall: boolean }} */
export const choice = { cards: [], isCombining: false, operation: null, willCall: false };

/** @param {string} id */
const button = (id) => byId(id, HTMLButtonElement);
const operations = () => findAll("#operations > *", document, HTMLButtonElement);

export const cardsInHand = () => findAll(".hand .held", document, HTMLButtonElement);

export const worksOut = document.body.classList.contains("works-out");
export const isMyTurn = () => button("play").hasAttribute("data-my-turn");
export const isComplete = () =>
  choice.isCombining ? choice.cards.length === 2 && !!choice.operation : choice.cards.length === 1;

export function clearChoice() {
  Object.assign(choice, { cards: [], isCombining: false, operation: null });
}

export function startCombining() {
  choice.isCombining = true;
  choice.operation = operations().length === 1 ? operations()[0].value : null;
}

/** @param {HTMLButtonElement} card */
export function toggleInCombination(card) {
  const others = choice.cards.filter((other) => other !== card);
  choice.cards = choice.cards.includes(card) ? others : [...others.slice(0, 1), card];
}

export function showChoice() {
  const hand = cardsInHand();
  if (!operations().length) byId("operations").append(...byId("rules").children);
  choice.cards = choice.cards.filter((card) => card.isConnected);
  for (const card of hand) card.ariaPressed = String(choice.cards.includes(card));

  const mayCombine = operations().length > 0;
  button("combine").hidden = !mayCombine;
  button("combine").disabled = hand.length < 2;
  button("play").hidden = worksOut;
  button("play").disabled = !(isMyTurn() && isComplete());
  showCall(hand.length === 2 || (mayCombine && hand.length === 3));
  showBuilder();
}

/** @param {boolean} mayPlayDownToOne */
function showCall(mayPlayDownToOne) {
  const call = button("call");
  choice.willCall &&= mayPlayDownToOne;
  call.disabled = !(mayPlayDownToOne || "owed" in call.dataset);
  call.ariaPressed = String(choice.willCall || "called" in call.dataset);
}

function showBuilder() {
  const builder = byId("builder");
  builder.hidden = !choice.isCombining;
  if (builder.hidden) return;
  for (const [index, gap] of findAll(".gap", builder).entries()) {
    const card = choice.cards[index];
    // The simplest form comes last on a card that shows it.
    gap.replaceChildren(
      ...(card ? findAll(".card-face, math:not(.card-face *)", card, Element).slice(-1) : []).map((maths) =>
        maths.cloneNode(true),
      ),
    );
  }
  for (const each of operations()) each.ariaPressed = String(each.value === choice.operation);
  const chosen = operations().find(({ value }) => value === choice.operation);
  byId("operation").textContent = chosen?.textContent.trim() ?? "?";
  find("[data-do=play]", builder, HTMLButtonElement).disabled = button("play").disabled;
}
