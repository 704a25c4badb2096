// Keeps a refresh from moving a button from under a finger.

import { byId, find, findAll } from "../../ui/dom.js";

const STILL_AFTER_TOUCH_MS = 1000;
const UNCLICKABLE_AFTER_MOVING_MS = 500;

const board = find("#board, #wall");
let isPressed = false;
let touched = -Infinity;

const touch = () => (touched = performance.now());
board.addEventListener("pointerdown", () => (isPressed = true));
board.addEventListener("pointermove", ({ target }) => target.closest("button, a") && touch());
for (const release of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(release, () => {
    if (isPressed) touch();
    isPressed = false;
  });
}
addEventListener("acted", () => (touched = -Infinity));

export const isBeingTouched = () => isPressed || performance.now() - touched < STILL_AFTER_TOUCH_MS;

/**
 * A finger that was already on its way must not hit what has come in between, or has a new value.
 * @param {() => void} change
 */
export function guardWhatMoves(change) {
  const before = placesOfButtons();
  change();
  const fade = matchMedia("(prefers-reduced-motion)").matches ? {} : { opacity: [0.4, 1] };
  for (const [id, place] of placesOfButtons()) {
    if (before.get(id) === place) continue;
    byId(id).animate({ pointerEvents: ["none", "none"], ...fade }, UNCLICKABLE_AFTER_MOVING_MS);
  }
}

function placesOfButtons() {
  const buttons = findAll("button[id], a[id]", board);
  return new Map(
    buttons.map((button) => {
      const { x, y } = button.getBoundingClientRect();
      return [button.id, `${Math.round(x)} ${Math.round(y)} ${button.getAttribute("value")}`];
    }),
  );
}
