// Keeps a refresh from moving a button from under a finger.

import { setTime } from "../clock.js";

const STILL_AFTER_TOUCH_MS = 1000;
const DEAF_AFTER_MOVING_MS = 500;

const board = document.getElementById("board");
let isPressed = false;
let touched = -Infinity;
let isAskedFor = false;
let places = new Map();

const touch = () => (touched = performance.now());
board.addEventListener("pointerdown", () => (isPressed = true));
board.addEventListener("pointermove", ({ target }) => target.closest("button, a") && touch());
for (const release of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(release, () => {
    if (isPressed) touch();
    isPressed = false;
  });
}

// What the teacher has just done shows at once.
addEventListener("acted", () => {
  touched = -Infinity;
  isAskedFor = true;
});

board.addEventListener("htmx:beforeSwap", ({ target, detail }) => {
  if (target !== board) return;
  if (isPressed || performance.now() - touched < STILL_AFTER_TOUCH_MS) detail.shouldSwap = false;
  places = placesOfButtons();
});

// A finger that was already on its way must not hit what has come in between.
board.addEventListener("htmx:afterSwap", () => {
  for (const [id, place] of isAskedFor ? [] : placesOfButtons()) {
    if (places.get(id) === place) continue;
    document.getElementById(id).animate({ pointerEvents: ["none", "none"], opacity: [0.4, 1] }, DEAF_AFTER_MOVING_MS);
  }
  isAskedFor = false;
  setTime(0);
});

function placesOfButtons() {
  const buttons = [...board.querySelectorAll("button[id], a[id]")];
  const boxes = buttons.map((button) => [button.id, button.getBoundingClientRect()]);
  return new Map(boxes.map(([id, { x, y }]) => [id, `${Math.round(x)} ${Math.round(y)}`]));
}

setTime(0);
