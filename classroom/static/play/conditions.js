// Shows what the teacher has decided: a pause, a bot in this seat, a time when all tables end.

import { announce } from "./announcer.js";
import { words } from "./words.js";

const paused = document.getElementById("paused");
const standIn = document.getElementById("stand-in");
const ends = document.getElementById("ends");

export function showConditions(conditions) {
  document.body.classList.toggle("is-paused", conditions.paused);
  keepOpen(standIn, conditions.stand_in && !conditions.paused);
  keepOpen(paused, conditions.paused);
  showEnding(conditions.ends);
}

function showEnding(time) {
  const timer = ends.querySelector("b");
  if (ends.hidden && time !== null) announce("ends", () => words("ends", timer.textContent));
  ends.hidden = time === null;
  if (ends.hidden) delete timer.dataset.until;
  else timer.dataset.until = time;
}

export function onTakingBack(ask) {
  standIn.querySelector("button").addEventListener("click", ask);
}

// Neither Escape nor a tap beside it closes these.
function keepOpen(dialog, isOpen) {
  dialog.onclose = isOpen ? () => dialog.showModal() : null;
  if (!isOpen) dialog.close();
  else if (!dialog.open) dialog.showModal();
}
