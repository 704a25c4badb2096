// Keeps a refresh from moving a button from under a finger.

const STILL_AFTER_TOUCH_MS = 1000;
const DEAF_AFTER_MOVING_MS = 500;

const board = document.getElementById("board");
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

// A finger that was already on its way must not hit what has come in between.
export function guardWhatMoves(change) {
  const before = placesOfButtons();
  change();
  const fade = matchMedia("(prefers-reduced-motion)").matches ? {} : { opacity: [0.4, 1] };
  for (const [id, place] of placesOfButtons()) {
    if (before.get(id) === place) continue;
    document.getElementById(id).animate({ pointerEvents: ["none", "none"], ...fade }, DEAF_AFTER_MOVING_MS);
  }
}

function placesOfButtons() {
  const buttons = [...board.querySelectorAll("button[id], a[id]")];
  const boxes = buttons.map((button) => [button.id, button.getBoundingClientRect()]);
  return new Map(boxes.map(([id, { x, y }]) => [id, `${Math.round(x)} ${Math.round(y)}`]));
}
