// Countdowns. They run on the table's time, so a device's own clock may be wrong.
// An element gets the event "due" when its time to show has come, and "short" when time runs out.

import { findAll } from "../ui/dom.js";

const SHORT_MS = 10_000;
// A countdown this long moves only with its number, since each change has the page drawn again.
const LONG_MS = 30_000;
const dispatched = new Set();
let zero = 0;

/** @param {number} tableMs */
export function setTime(tableMs) {
  zero = performance.now() - tableMs;
  tick();
}

function tick() {
  const now = performance.now() - zero;
  for (const element of findAll("[data-from]")) {
    const wasHidden = element.hidden;
    element.toggleAttribute("hidden", now < Number(element.dataset.from));
    if (wasHidden && !element.hidden) dispatchOnce(element, "due", element.dataset.from);
  }
  for (const element of findAll("[data-until]")) {
    showTimeLeft(element, Math.max(Number(element.dataset.until) - now, 0));
  }
}

/**
 * @param {HTMLElement} element
 * @param {number} ms
 */
function showTimeLeft(element, ms) {
  const seconds = Math.ceil(ms / 1000);
  const whole = Number(element.dataset.of);
  const minutes = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const text = whole ? String(seconds) : minutes;
  if (element.textContent !== text) element.textContent = text;
  const shownMs = whole < LONG_MS ? ms : Math.min(seconds * 1000, whole);
  if (whole) element.style.setProperty("--left", String(shownMs / whole));
  const isShort = ms < Math.min(SHORT_MS, (whole || Infinity) / 3);
  element.classList.toggle("is-short", isShort);
  if (isShort && seconds) dispatchOnce(element, "short", element.dataset.until, seconds);
}

/**
 * Once for each moment, however often an update resets the element.
 * @param {HTMLElement} element
 * @param {"due" | "short"} name
 * @param {string | undefined} moment
 * @param {number} [detail]
 */
function dispatchOnce(element, name, moment, detail) {
  if (dispatched.has(name + moment)) return;
  dispatched.add(name + moment);
  element.dispatchEvent(new CustomEvent(name, { bubbles: true, detail }));
}

setInterval(tick, 200);
