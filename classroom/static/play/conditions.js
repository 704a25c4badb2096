// Shows what the teacher has decided: a pause, a bot in this seat, a time when all tables end.

import { byId, find } from "../ui/dom.js";
import { announce } from "./announcer.js";
import { words } from "./words.js";

const paused = byId("paused", HTMLDialogElement);
const standIn = byId("stand-in", HTMLDialogElement);
const ends = byId("ends");

/** @param {Conditions} conditions */
export function showConditions(conditions) {
  document.body.classList.toggle("is-paused", conditions.paused);
  keepOpen(standIn, conditions.stand_in && !conditions.paused);
  keepOpen(paused, conditions.paused);
  showEnding(conditions.ends);
}

/** @param {number | null} time */
function showEnding(time) {
  const timer = find("b", ends);
  if (ends.hidden && time !== null) announce("ends", () => words("ends", timer.textContent));
  ends.hidden = time === null;
  if (ends.hidden) delete timer.dataset.until;
  else timer.dataset.until = String(time);
}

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
