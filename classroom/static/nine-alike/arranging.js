// The order of the hand is the pupil's own. It outlasts a reload, and each deal begins anew.

import { boxesOf, flyFrom } from "../cards/motion.js";
import * as page from "./page.js";

const { hand } = page;
const MEMORY = `hand-order:${location.pathname}`;
const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const places = () => [...hand.children];
const cardIn = (place) => place.firstElementChild;

export function restoreOrder() {
  const kept = JSON.parse(sessionStorage.getItem(MEMORY));
  const ids = kept?.round === page.round() ? kept.ids : places().map(({ id }) => id).sort();
  layOut(ids.map((id) => document.getElementById(id)));
}

export function moveTo(card, index) {
  const others = places().filter((place) => place !== card.parentElement);
  others.splice(index, 0, card.parentElement);
  arrange(others);
}

export function sortByRank() {
  const rank = (place) => RANKS.indexOf(page.rankOf(cardIn(place)));
  arrange(places().sort((one, other) => rank(one) - rank(other)));
}

export function gather(handles) {
  const isApart = (place) => !handles.includes(cardIn(place).value);
  arrange(places().sort((one, other) => isApart(one) - isApart(other)));
}

function arrange(order) {
  const before = boxesOf(page.cards());
  layOut(order);
  for (const [card, box] of before) flyFrom(box, card);
  const ids = order.map(({ id }) => id);
  sessionStorage.setItem(MEMORY, JSON.stringify({ round: page.round(), ids }));
}

function layOut(order) {
  const focused = document.activeElement;
  order.forEach((place, index) => {
    if (hand.children[index] !== place) hand.insertBefore(place, hand.children[index]);
  });
  focused.focus({ preventScroll: true });
}
