// What the page says about the table just now.

const data = (id) => document.getElementById(id)?.dataset ?? {};
const words = (text) => (text ? text.split(" ") : []);

export const hand = document.querySelector(".hand");
export const cards = () => [...hand.querySelectorAll(".held")];
export const rankOf = (card) => card.firstElementChild.dataset.rank;
export const seats = () => [...document.querySelectorAll(".other")];

export const hasMaths = () => "maths" in data("rules");
export const maxSwap = () => Number(data("rules").maxSwap);
export const target = () => Number(data("rules").target);
export const phase = () => data("status").phase;
export const round = () => data("status").round;
export const total = () => Number(data("own").total);
export const isAway = () => !!document.querySelector("#stay:not([data-from])");
export const isBarred = () => !!document.querySelector(".paused [data-from][hidden]");
export const offered = () => words(data("own").offered);
export const fresh = () => words(data("own").fresh);

export function lastSwap() {
  const { number, between, count } = data("swap");
  return { number, between: words(between), count: Number(count) };
}
