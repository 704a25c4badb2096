// Works out which cards moved in an update, and lets them fly.

import { animate, boxesOf, boxOf, flyCopyTo, flyFrom, shout } from "../cards/motion.js";
import { find, findAll } from "../ui/dom.js";
import { cardsInHand } from "./choice.js";

const LANDS_AFTER_MS = 220;
const THUMP = [{ scale: 1 }, { scale: 1.07, rotate: "1.5deg", offset: 0.3 }, { scale: 1 }];

const counts = () => findAll(".opponent .count");

/** @param {() => void} update */
export function withMotion(update) {
  const hand = boxesOf(cardsInHand());
  const top = document.querySelector(".top")?.dataset.handle;
  const before = new Map(counts().map((count) => [count.parentElement, Number(count.textContent)]));
  update();

  const stock = find("#stock .card");
  let arrivals = 0;
  for (const card of cardsInHand()) {
    if (hand.has(card)) flyFrom(hand.get(card), card);
    else flyFrom(boxOf(stock), card, 60 * arrivals++);
  }

  const { handle, by } = find(".top").dataset;
  if (top !== undefined && handle !== top) {
    const mine = [...hand].find(([card]) => card.value === handle);
    const seat = document.querySelector(`#seat-${by} :is(.count, .place)`);
    flyFrom(mine?.[1] ?? seat?.getBoundingClientRect(), find(".top"));
    animate(find("#pile"), THUMP, 260, LANDS_AFTER_MS);
    const praise = document.querySelector(`.praise[data-for="${document.querySelector("#news")?.dataset.kind}"]`);
    if (praise) shout(praise, LANDS_AFTER_MS);
  }

  for (const count of counts()) {
    const drawn = Number(count.textContent) - (before.get(count.parentElement) ?? Infinity);
    for (let card = 0; card < drawn; card++) flyCopyTo(boxOf(count), stock, 90 * card);
  }
}
