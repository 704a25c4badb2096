// The focus is never left on what has gone, and Tab stays inside an open sheet.

import { byId, findAll } from "../ui/dom.js";

const STOPS = "button:enabled, input, summary, [tabindex]";
const table = byId("table");
const cards = () => findAll(".hand .held", table);

/** @type {HTMLElement | null} */
let last = null;
/** @type {{ card: HTMLElement | null, index: number }} */
let lastInHand = { card: null, index: 0 };

/** @param {Element} element */
export function isUsable(element) {
  if (!element.isConnected || element.matches(":disabled") || element.closest("[hidden], [inert]")) return false;
  return element.checkVisibility?.({ visibilityProperty: true }) ?? true;
}

// Where the pupil last was in the hand, or the card that has taken that place.
export function cardInHand() {
  const { card, index } = lastInHand;
  return card?.isConnected ? card : (cards()[index] ?? cards().at(-1));
}

/**
 * Where the keys go next in the hand.
 * @param {HTMLElement} card
 */
export function enterHandAt(card) {
  lastInHand = { card, index: cards().indexOf(card) };
}

export function rescueFocus() {
  if (!last || isUsable(last) || document.querySelector("dialog[open]")) return;
  const sheet = findAll("[role$=dialog]", table).find(isUsable);
  ((sheet && stopsIn(sheet).at(-1)) ?? cardInHand() ?? table).focus({ preventScroll: true });
}

/** @param {Element} sheet */
const stopsIn = (sheet) => findAll(STOPS, sheet).filter((one) => one.tabIndex >= 0 && isUsable(one));

addEventListener("focusin", ({ target }) => {
  if (target.closest("dialog")) return;
  last = table.contains(target) ? target : null;
  if (target.matches(".hand .held")) enterHandAt(target);
});

addEventListener("keydown", (event) => {
  const sheet = event.key === "Tab" && event.target.closest("[role$=dialog]");
  if (!sheet) return;
  const stops = stopsIn(sheet);
  const at = stops.indexOf(event.target);
  if (event.shiftKey ? at > 0 : at < stops.length - 1) return;
  event.preventDefault();
  stops.at(event.shiftKey ? -1 : 0)?.focus();
});
