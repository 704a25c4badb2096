// Shows what the teacher has decided: a pause, a bot in this seat, a time when all tables end.

const paused = document.getElementById("paused");
const standIn = document.getElementById("stand-in");
const ends = document.getElementById("ends");

export function showConditions(conditions) {
  document.body.classList.toggle("is-paused", conditions.paused);
  keepOpen(standIn, conditions.stand_in && !conditions.paused);
  keepOpen(paused, conditions.paused);
  ends.hidden = conditions.ends === null;
  if (!ends.hidden) ends.querySelector("b").dataset.until = conditions.ends;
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
