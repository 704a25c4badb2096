// Works out which cards moved in an update, and lets them fly.

import { animate, boxOf, boxesOf, flyCopyTo, flyFrom, shout } from "../cards/motion.js";

const LANDS_AFTER_MS = 220;
const THUMP = [{ scale: 1 }, { scale: 1.07, rotate: "1.5deg", offset: 0.3 }, { scale: 1 }];

const find = (selector) => document.querySelector(selector);
const held = () => document.querySelectorAll(".hand .held");
const counts = () => document.querySelectorAll(".opponent .count");

export function withMotion(update) {
  const hand = boxesOf(held());
  const top = find(".top")?.dataset.handle;
  const before = new Map([...counts()].map((count) => [count.parentElement, +count.textContent]));
  update();

  const stock = find("#stock .card");
  let arrivals = 0;
  for (const card of held()) {
    if (hand.has(card)) flyFrom(hand.get(card), card);
    else flyFrom(boxOf(stock), card, 60 * arrivals++);
  }

  const { handle, by } = find(".top").dataset;
  if (top !== undefined && handle !== top) {
    const mine = [...hand].find(([card]) => card.value === handle);
    flyFrom(mine?.[1] ?? boxOf(find(`#seat-${by} :is(.count, .place)`)), find(".top"));
    animate(find("#pile"), THUMP, 260, LANDS_AFTER_MS);
    const praise = find(`.praise[data-for="${find("#news")?.dataset.kind}"]`);
    if (praise) shout(praise, LANDS_AFTER_MS);
  }

  for (const count of counts()) {
    const drawn = count.textContent - before.get(count.parentElement);
    for (let card = 0; card < drawn; card++) flyCopyTo(boxOf(count), stock, 90 * card);
  }
}
