// Works out what happened in an update, and lets it be seen and heard.

import { animate, boxOf, flyCopyTo, flyFrom, shout } from "../cards/motion.js";
import { throwConfetti } from "../play/confetti.js";
import { play } from "../play/sound.js";
import { mySeat } from "../play/table.js";
import { focusWork, suggestTask } from "../play/working.js";
import { byId, find, findAll } from "../ui/dom.js";
import { restoreOrder } from "./arranging.js";
import * as commentary from "./commentary.js";
import * as page from "./page.js";
import { putBack } from "./picking.js";

const POP = [{ scale: 0.4 }, { scale: 1.25 }, { scale: 1 }];
const MOST_IN_FLIGHT = 3;

/** @param {string} number */
const seatOf = (number) => find(`#seat-${number} .call`);
const wonMarks = () => findAll("#marks > .won");
const calls = () => page.seats().map(({ value }) => value);

/** @param {() => void} update */
export function withEffects(update) {
  const before = {
    round: page.round(),
    phase: page.phase(),
    swap: page.lastSwap().number,
    offers: calls(),
    offered: page.offered().join(),
    isAway: page.isAway(),
    piled: page.piles().flatMap(page.handlesIn),
    marks: wonMarks(),
  };
  update();
  if (page.round() !== before.round) showDeal();
  if (page.phase() !== before.phase) commentary.tellPhase();
  if (calls().join() !== before.offers.join()) commentary.mentionCalls();
  if (page.isAway() && !before.isAway) commentary.tellAway();
  if (!before.phase) return;

  if (page.phase() !== before.phase) showPhase();
  if (page.offered().join() !== before.offered) commentary.tellOwnOffer();
  if (page.round() === before.round) showPiled(before.piled);
  for (const mark of wonMarks()) if (!before.marks.includes(mark)) animate(mark, [{ scale: 2.5 }, { scale: 1 }], 350);
  const swap = page.lastSwap();
  if (swap.number && swap.number !== before.swap) showSwap(swap);
  for (const seat of page.seats()) if (seat.value && !before.offers.includes(seat.value)) showCall(seat);
}

function showDeal() {
  restoreOrder();
  const middle = boxOf(find(".floor"));
  for (const [index, card] of [...page.cards(), ...page.unworked()].entries()) flyIn(card, middle, 40 * index);
}

/** @param {string[]} before */
function showPiled(before) {
  const grown = page.piles().filter((pile) => page.handlesIn(pile).some((handle) => !before.includes(handle)));
  for (const pile of grown) {
    flyBack(byId("asking"), pile, 0);
    animate(find(".stack-of-cards", pile), [{ scale: 1 }, { scale: 1.12 }, { scale: 1 }], 400);
    commentary.tellPile(pile);
  }
}

function showPhase() {
  if (page.phase() === "showing") {
    putBack();
    if (page.hasWork()) focusWork();
    play("stop");
    if (document.querySelector(`.scored[data-player="${mySeat}"]`)) throwConfetti();
  }
  if (page.phase() !== "trading") return;
  play("start");
  shout(byId("shout"));
}

/** @param {HTMLElement} seat */
function showCall(seat) {
  animate(find(".call", seat), POP, 220);
  play("call", Number(seat.dataset.count));
}

/** @param {{ between: string[], count: number }} swap */
function showSwap({ between, count }) {
  if (between.includes(mySeat)) {
    const from = boxOf(seatOf(between[0] === mySeat ? between[1] : between[0]));
    const arrived = [...page.cards(), ...page.unworked()].filter(({ value }) => page.fresh().includes(value));
    for (const [index, card] of arrived.entries()) flyIn(card, from, 50 * index);
    commentary.tellArrivals(arrived);
    // One whose offer was taken may be halfway through a card in their head.
    if (page.hasWork() && between[0] === mySeat) suggestTask(arrived[0]?.dataset.task);
    return play("swap");
  }
  commentary.mentionSwap();
  const [one, other] = between.map(seatOf);
  for (let card = 0; card < Math.min(count, MOST_IN_FLIGHT); card++) {
    flyBack(one, other, 70 * card);
    flyBack(other, one, 70 * card);
  }
}

/**
 * Only the picture flies. The button stays where a finger expects it.
 * @param {Element} card
 * @param {DOMRect} from
 * @param {number} delay
 */
function flyIn(card, from, delay) {
  flyFrom(cardSized(from), find(".card, .face", card), delay);
}

/**
 * @param {Element} from
 * @param {Element} to
 * @param {number} delay
 */
function flyBack(from, to, delay) {
  const back = Object.assign(document.createElement("span"), { className: "card back passing" });
  from.parentElement?.append(back);
  flyCopyTo(cardSized(boxOf(to)), back, delay);
  back.remove();
}

/** @param {DOMRect} box */
function cardSized({ left, top, width, height }) {
  return new DOMRect(left + width / 2 - 14, top + height / 2 - 20, 28, 40);
}
