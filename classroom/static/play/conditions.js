// Shows what the teacher has decided: a pause, a bot in this seat, a time when all tables end.

import { byId, find, findAll } from "../ui/dom.js";
import { announce } from "./announcer.js";
import { words } from "./words.js";

const MINUTE_MS = 60_000;
const SHOWN_FOR_MS = 5 * MINUTE_MS;

const paused = byId("paused", HTMLDialogElement);
const standIn = byId("stand-in", HTMLDialogElement);
const ends = byId("ends");
const lastMinute = byId("last-minute");
const timer = find("[role=timer]", ends);

/** @param {Conditions} conditions */
export function showConditions(conditions) {
  document.body.classList.toggle("is-paused", conditions.paused);
  keepOpen(standIn, conditions.stand_in && !conditions.paused);
  keepOpen(paused, conditions.paused);
  showEnding(conditions.ends);
  for (const badge of findAll("[data-team]")) badge.hidden = badge.dataset.team !== String(conditions.team);
}

/**
 * The clock shows each of these when its time has come.
 * @param {number | null} time
 */
function showEnding(time) {
  setMoment(timer, "until", time);
  setMoment(ends, "from", time === null ? null : time - SHOWN_FOR_MS);
  setMoment(lastMinute, "from", time === null ? null : time - MINUTE_MS);
  if (time === null) ends.hidden = lastMinute.hidden = true;
}

/**
 * @param {HTMLElement} element
 * @param {"from" | "until"} name
 * @param {number | null} time
 */
function setMoment(element, name, time) {
  if (time === null) delete element.dataset[name];
  else element.dataset[name] = String(time);
}

ends.addEventListener("due", (event) => {
  event.stopPropagation();
  announce("ends", () => words("ends", timer.textContent));
});

/** @param {() => void} ask */
export function onTakingBack(ask) {
  find("button", standIn).addEventListener("click", ask);
}

/**
 * Neither Escape nor a tap beside it closes these.
 * @param {HTMLDialogElement} dialog
 * @param {boolean} isOpen
 */
function keepOpen(dialog, isOpen) {
  dialog.onclose = isOpen ? () => dialog.showModal() : null;
  if (!isOpen) dialog.close();
  else if (!dialog.open) dialog.showModal();
}
