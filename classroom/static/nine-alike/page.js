// What the page says about the table just now.

import { find, findAll } from "../ui/dom.js";

/** @param {string} id */
const data = (id) => document.getElementById(id)?.dataset ?? {};
const words = (text = "") => (text ? text.split(" ") : []);

export const hand = find(".loose");
export const cards = () => findAll(".held", hand, HTMLButtonElement);
/** @param {Element} card */
export const placeOf = (card) => findAll(".held", hand, Element).indexOf(card);
/** @param {Element} card */
export const rankOf = (card) => find(".card", card).dataset.rank ?? "";
export const piles = () => findAll("button.pile", document, HTMLButtonElement);
export const unworked = () => findAll(".unworked .held", document, HTMLButtonElement);
/** @param {HTMLButtonElement} pile */
export const handlesIn = (pile) => words(pile.value);
export const hasFullPile = () => piles().some((pile) => handlesIn(pile).length === 9);
export const seats = () => findAll(".other", document, HTMLButtonElement);

export const hasMaths = () => "maths" in data("rules");
export const hasWork = () => "work" in data("rules");
export const maxSwap = () => Number(data("rules").maxSwap);
export const target = () => Number(data("rules").target);
export const phase = () => data("status").phase;
export const round = () => data("status").round;
export const total = () => Number(data("own").total);
export const pointsForAnswers = () =>
  findAll("#marks > *").reduce((sum, { dataset }) => sum + Number(dataset.points), 0);
export const isAway = () => !!document.querySelector("#stay:not([data-from])");
export const isBarred = () => !!document.querySelector(".paused [data-from][hidden]");
export const offered = () => words(data("own").offered);
export const fresh = () => words(data("own").fresh);

export function lastSwap() {
  const { number, between, count } = data("swap");
  return { number, between: words(between), count: Number(count) };
}
