// What a screen reader is told. The pupil's own trades come at once; the others' are summed up.

import { announce, mention } from "../play/announcer.js";
import { spoken, spokenCards, words } from "../play/words.js";
import { findAll } from "../ui/dom.js";
import * as page from "./page.js";

let callsSaid = "";

export function tellPhase() {
  callsSaid = "";
  announce("phase", describePhase);
}

function describePhase() {
  if (page.phase() === "trading") return words("start");
  if (page.phase() === "sorting")
    return `${words("dealt", page.round())} ${spoken(document.querySelector("#status > b"))}`;
  const scorers = findAll(".turned-up .scored .name").map(spoken).join(", ");
  return `${scorers ? words("scored", scorers) : words("blank")} ${words("total", page.total())}`;
}

/** @param {Element[]} cards */
export function tellArrivals(cards) {
  const text = words("new", page.hasWork() ? spoken(cards[0]) : spokenCards(cards));
  announce(text, () => text);
}

export const tellOwnOffer = () =>
  announce("offer", () => page.offered().length > 0 && words("offered", page.offered().length));
/** @param {Element} card */
export const tellPlace = (card) => announce("place", () => words("place", page.placeOf(card) + 1));
/** @param {number} count */
export const tellPicked = (count) => announce("picked", () => words("picked", count));
/** @param {Element} pile */
export const tellPile = (pile) => announce("pile", () => (page.hasFullPile() ? words("nine") : spoken(pile)));
export const tellAway = () => announce("stay", () => !!document.querySelector("#stay") && words("stay"));
export const mentionSwap = () =>
  mention("swap", () => page.phase() === "trading" && spoken(document.querySelector("#swap")));
export const mentionCalls = () => mention("calls", describeCalls);

// Who calls does not matter, as a digit takes any call of that many.
function describeCalls() {
  const counts = new Set(page.seats().map(({ dataset }) => dataset.count));
  const calls = [...counts].filter(Number).sort().join(", ");
  if (page.phase() !== "trading" || calls === callsSaid) return "";
  callsSaid = calls;
  return calls ? words("calls", calls) : words("no-calls");
}

addEventListener("due", ({ target }) => {
  if (target.id === "stay") tellAway();
  if (target.closest(".paused")) announce("pause", () => words("free"));
});

addEventListener("short", ({ target, detail: seconds }) => {
  if (target.matches(".time-left, .ends *")) announce("time", () => words("seconds", seconds));
});
