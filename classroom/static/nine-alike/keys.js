// The whole game from the keyboard. Each key presses a button that is on the page.

import { arrowKeysIn } from "../cards/keyboard.js";
import { moveTo } from "./arranging.js";
import { cards, hand } from "./page.js";

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const BUTTONS = { o: "#offer", s: "#stop" };

export function listenToKeys({ onEscape }) {
  arrowKeysIn(hand);
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.altKey || event.metaKey || target.closest("dialog")) return;
    if (key === "Escape") return onEscape();
    if (event.shiftKey && STEPS[key] && target.matches(".held")) {
      event.preventDefault();
      return moveTo(target, Math.max(cards().indexOf(target) + STEPS[key], 0));
    }
    const button = /^[1-9]$/.test(key) ? `.other[data-count="${key}"]` : BUTTONS[key.toLowerCase()];
    if (button && !event.repeat) document.querySelector(button)?.click();
  });
}
