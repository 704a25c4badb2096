// Suits that burst up from the foot of the screen and fall, once.

import { reducedMotion } from "../cards/motion.js";

const SUITS = "♠♥♣♦";
const PIECES = 56;
/**
 * @param {number} low
 * @param {number} high
 */
const between = (low, high) => low + Math.random() * (high - low);

export function throwConfetti() {
  const layer = Object.assign(document.createElement("div"), { className: "confetti", ariaHidden: "true" });
  if (reducedMotion.matches || !layer.showPopover) return;
  // Only a popover can lie over an open dialog.
  layer.popover = "manual";
  document.body.append(layer);
  layer.showPopover();
  const flights = Array.from({ length: PIECES }, (_, number) => fly(layer, SUITS[number % SUITS.length]));
  Promise.allSettled(flights).then(() => layer.remove());
}

/**
 * @param {HTMLElement} layer
 * @param {string} suit
 */
function fly(layer, suit) {
  const piece = layer.appendChild(Object.assign(document.createElement("span"), { textContent: suit }));
  const [x, height, turns, size] = [between(-55, 55), between(55, 105), between(-2, 2), between(0.6, 1.5)];
  /**
   * @param {number} share
   * @param {number} y
   */
  const at = (share, y) => `translate(${x * share}vw, ${-y}vh) rotate(${turns * share}turn) scale(${size})`;
  const frames = [
    { transform: at(0, 0), easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
    { transform: at(0.7, height), easing: "ease-in", offset: 0.35 },
    { transform: at(1, -5) },
  ];
  return piece.animate(frames, { duration: between(2000, 3200), delay: between(0, 350) }).finished;
}
