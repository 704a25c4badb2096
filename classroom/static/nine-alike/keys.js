// The whole game from the keyboard.

import { arrowKeysIn, STEPS } from "../cards/keyboard.js";
import { cardInHand } from "../play/focus.js";
import { listenForShortcuts } from "../play/shortcuts.js";
import { moveTo } from "./arranging.js";
import { tellPlace } from "./commentary.js";
import { cards, piles, placeOf, unworked } from "./page.js";

/** @param {{ onEscape: () => void }} handlers */
export function listenToKeys({ onEscape }) {
  arrowKeysIn(() => [...cards(), ...piles(), ...unworked()], cardInHand);
  listenForShortcuts();
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.altKey || event.metaKey || target.closest("dialog")) return;
    if (key === "Escape") return onEscape();
    if (event.shiftKey && STEPS[key] && target.matches(".loose .held")) {
      event.preventDefault();
      moveTo(target, Math.max(placeOf(target) + STEPS[key], 0));
      tellPlace(target);
    }
  });
}
