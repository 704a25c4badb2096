// Works out what happened in an update, and lets it be seen and heard.

import { boxOf, flyCopyTo, flyFrom, isCalm } from "../cards/motion.js";
import { mySeat } from "../play/table.js";
import { restoreOrder } from "./arranging.js";
import * as page from "./page.js";
import { putBack } from "./picking.js";
import { play } from "./sound.js";

const POP = [{ scale: 0.4 }, { scale: 1.25 }, { scale: 1 }];
const SHOUT = [{ opacity: 0, scale: 0.3 }, { opacity: 1, scale: 1, offset: 0.2 }, { opacity: 1, offset: 0.7 }, { opacity: 0, scale: 1.4 }];
const MOST_IN_FLIGHT = 3;

const seatOf = (number) => document.querySelector(`#seat-${number} .call`);
const missedAt = () => document.querySelector("#feedback [data-at]")?.dataset.at;

export function withEffects(update) {
  const before = {
    round: page.round(),
    phase: page.phase(),
    swap: page.lastSwap().number,
    missedAt: missedAt(),
    offers: new Set(page.seats().map(({ value }) => value)),
  };
  update();
  if (page.round() !== before.round) showDeal();
  if (!before.phase) return;

  if (page.phase() !== before.phase) showPhase();
  if (missedAt() && missedAt() !== before.missedAt) play("wrong");
  const swap = page.lastSwap();
  if (swap.number && swap.number !== before.swap) showSwap(swap);
  for (const seat of page.seats()) if (seat.value && !before.offers.has(seat.value)) showCall(seat);
}

function showDeal() {
  restoreOrder();
  const middle = boxOf(document.querySelector(".floor"));
  page.cards().forEach((card, index) => flyIn(card, middle, 40 * index));
}

function showPhase() {
  if (page.phase() === "showing") {
    putBack();
    play("stop");
  }
  if (page.phase() !== "trading") return;
  play("start");
  animate(document.getElementById("shout"), SHOUT, 900);
}

function showCall(seat) {
  animate(seat.querySelector(".call"), POP, 220);
  play("call", Number(seat.dataset.count));
}

function showSwap({ between, count }) {
  if (between.includes(mySeat)) {
    const from = boxOf(seatOf(between.find((seat) => seat !== mySeat)));
    const arrived = page.cards().filter(({ value }) => page.fresh().includes(value));
    arrived.forEach((card, index) => flyIn(card, from, 50 * index));
    return play("swap");
  }
  const [one, other] = between.map(seatOf);
  for (let card = 0; card < Math.min(count, MOST_IN_FLIGHT); card++) {
    flyBack(one, other, 70 * card);
    flyBack(other, one, 70 * card);
  }
}

// Only the picture flies. The button stays where a finger expects it.
function flyIn(card, from, delay) {
  flyFrom(cardSized(from), card.firstElementChild, delay);
}

function flyBack(from, to, delay) {
  const back = Object.assign(document.createElement("span"), { className: "card back passing" });
  from.parentElement.append(back);
  flyCopyTo(cardSized(boxOf(to)), back, delay);
  back.remove();
}

function cardSized({ left, top, width, height }) {
  return new DOMRect(left + width / 2 - 14, top + height / 2 - 20, 28, 40);
}

function animate(element, frames, duration) {
  if (!isCalm.matches) element.animate(frames, { duration, easing: "ease-out" });
}
