// The order of the hand is the pupil's own. It outlasts a reload, and each deal begins anew.

import { boxesOf, flyFrom } from "../cards/motion.js";
import { byId, find, findAll } from "../ui/dom.js";
import * as page from "./page.js";

const { hand } = page;
const STORAGE_KEY = `hand-order:${location.pathname}`;
const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const places = () => findAll(":scope > *", hand);
/** @param {Element} place */
const cardIn = (place) => find(".held", place, HTMLButtonElement);

export function restoreOrder() {
  const kept = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
  /** @type {string[]} */
  const ids =
    kept?.round === page.round()
      ? kept.ids
      : places()
          .map(({ id }) => id)
          .sort();
  layOut(ids.map((id) => byId(id)));
}

/**
 * @param {Element} card
 * @param {number} index
 */
export function moveTo(card, index) {
  const others = places().filter((place) => !place.contains(card));
  others.splice(index, 0, ...places().filter((place) => place.contains(card)));
  arrange(others);
}

export function sortByRank() {
  /** @param {Element} place */
  const rank = (place) => RANKS.indexOf(page.rankOf(cardIn(place)));
  arrange(places().sort((one, other) => rank(one) - rank(other)));
}

/** @param {string[]} handles */
export function gather(handles) {
  /** @param {Element} place */
  const isApart = (place) => !handles.includes(cardIn(place).value);
  arrange(places().sort((one, other) => Number(isApart(one)) - Number(isApart(other))));
}

/** @param {Element[]} order */
function arrange(order) {
  const before = boxesOf(page.cards());
  layOut(order);
  for (const [card, box] of before) flyFrom(box, card);
  const ids = order.map(({ id }) => id);
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ round: page.round(), ids }));
}

/** @param {Element[]} order */
function layOut(order) {
  const focused = document.activeElement;
  order.forEach((place, index) => {
    if (hand.children[index] !== place) hand.insertBefore(place, hand.children[index]);
  });
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
}
