// The projector's own page: it follows the lesson, unless it is held still.

import { byId } from "../ui/dom.js";
import { setTime } from "./clock.js";
import { showGoal } from "./projector-goal.js";

const offline = byId("offline");

function show() {
  setTime(0);
  for (const timer of document.querySelectorAll(".is-paused [data-until]")) timer.removeAttribute("data-until");
  showGoal();
}

addEventListener("htmx:beforeRequest", (event) => byId("freeze", HTMLInputElement).checked && event.preventDefault());
addEventListener("htmx:afterRequest", ({ detail }) => {
  offline.hidden = Boolean(detail.successful);
  if (detail.xhr.status === 200) show();
  // The class has been erased, or is no longer this teacher's, so its names must leave the wall.
  if (detail.xhr.status === 404) location.reload();
});

show();
