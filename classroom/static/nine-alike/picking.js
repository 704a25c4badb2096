// Which cards are picked. They are kept by handle, so an update takes away only those that left.

import { byId, findAll } from "../ui/dom.js";
import * as page from "./page.js";

/** @type {string[]} */
let handles = [];

export const picked = () => handles;

// With nothing picked, a call is answered with the cards on offer.
export const toGive = () => (handles.length ? handles : page.offered());

export function putBack(these = handles) {
  handles = handles.filter((handle) => !these.includes(handle));
}

/**
 * Plain cards are picked a rank at a time. With maths, finding the alike ones is the exercise.
 * @param {HTMLButtonElement} card
 */
export function toggle(card) {
  if (handles.includes(card.value)) return putBack([card.value]);
  const alike = page.cards().filter((other) => page.rankOf(other) === page.rankOf(card));
  if (page.hasMaths() || alike.some(({ value }) => handles.includes(value))) {
    handles = [...handles, card.value];
  } else {
    const others = alike.filter((other) => other !== card);
    handles = [card, ...others].slice(0, page.maxSwap()).map(({ value }) => value);
  }
}

/**
 * A tap picks the whole pile, and each further tap one card fewer.
 * @param {HTMLButtonElement} pile
 */
export function pickFrom(pile) {
  const all = page.handlesIn(pile);
  handles = all.includes(handles[0]) ? handles.slice(0, -1) : all.slice(0, page.maxSwap());
}

export function showPicked() {
  const cards = page.cards();
  const held = [...cards.map(({ value }) => value), ...page.piles().flatMap(page.handlesIn)];
  handles = handles.filter((handle) => held.includes(handle));
  page.piles().forEach(showPile);
  for (const card of cards) {
    card.ariaPressed = String(handles.includes(card.value));
    const isOffered = page.offered().includes(card.value);
    showMark(card, isOffered ? "mark-offered" : page.fresh().includes(card.value) && "mark-new");
  }
  byId("picked-count").textContent = String(handles.length || "");
  for (const seat of page.seats()) {
    const count = Number(seat.dataset.count);
    seat.classList.toggle("is-in-reach", count > 0 && count <= toGive().length);
    if (count) seat.dataset.shortcut ??= String(count);
  }
}

/** @param {HTMLButtonElement} pile */
function showPile(pile) {
  const all = page.handlesIn(pile);
  pile.ariaPressed = String(all.includes(handles[0]));
  for (const [at, pip] of findAll(".pips > i", pile).entries())
    pip.classList.toggle("is-picked", handles.includes(all[at]));
  showMark(pile, all.some((handle) => page.offered().includes(handle)) && "mark-offered");
}

/**
 * @param {HTMLButtonElement} card
 * @param {string | false} mark
 */
function showMark(card, mark) {
  if (card.getAttribute("aria-describedby") === (mark || null)) return;
  if (mark) {
    card.setAttribute("aria-describedby", mark);
    card.dataset.mark = byId(mark).textContent;
  } else {
    card.removeAttribute("aria-describedby");
    delete card.dataset.mark;
  }
}
