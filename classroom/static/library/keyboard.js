// Keeps the keyboard's place while edits change the page, and undoes on Ctrl+Z.

import { byId } from "../ui/dom.js";

/** @type {HTMLElement | null} */
let last = null;
let lastRow = "";

byId("editor").addEventListener("focusin", ({ target }) => {
  last = target;
  lastRow = target.closest("section[id]")?.id ?? "";
});

/**
 * Runs `change`. If that takes away what had the focus, it goes to the nearest thing that is left.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const before = document.activeElement;
  change();
  if (before === document.body || (before instanceof HTMLElement && before.offsetParent)) return;
  const near = last?.isConnected ? last : document.getElementById(lastRow)?.querySelector("button");
  (near ?? byId("grid")).focus({ preventScroll: true });
}

addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
  if (!isUndo || event.target.closest("input, textarea, dialog")) return;
  event.preventDefault();
  document.querySelector('[data-action="undo"]')?.click();
});
