// Plays through a replay, and steps with the arrow keys.

import { byId } from "../ui/dom.js";

const MS_A_MOVE = 1400;
let isRunning = false;
let timer = 0;

/** @param {boolean} wanted */
function run(wanted) {
  clearTimeout(timer);
  isRunning = wanted && !byId("later", HTMLButtonElement).disabled;
  byId("run").ariaPressed = String(isRunning);
  if (isRunning) timer = setTimeout(() => byId("later").click(), MS_A_MOVE);
}

addEventListener("click", ({ target }) => target.closest("#run") && run(!isRunning));
addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (target.id !== "replay") return;
  // A button that has nowhere more to go is disabled, and cannot keep the focus.
  if (detail.requestConfig.elt.matches(":disabled") && !isRunning) byId("move").focus({ preventScroll: true });
  run(isRunning);
  // So that a reload, or a bookmark, opens the same move.
  history.replaceState(null, "", detail.xhr.responseURL);
});
for (const failure of ["sendError", "timeout"]) addEventListener(`htmx:${failure}`, () => run(false));
addEventListener("keydown", ({ key, target, altKey }) => {
  const button = { ArrowLeft: "earlier", ArrowRight: "later" }[key];
  if (button && !altKey && !target.matches("input")) byId(button).click();
});
