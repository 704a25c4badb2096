// A single key presses the button that has it as `data-shortcut`.
// Dictation and a shaky hand set such keys off by accident, so they can be turned off.

import { byId, findAll } from "../ui/dom.js";
import { isUsable } from "./focus.js";

const STORAGE_KEY = "shortcuts";

export function listenForShortcuts() {
  const toggle = byId("shortcuts", HTMLInputElement);
  const show = () => document.body.classList.toggle("has-shortcuts", toggle.checked);
  toggle.checked = sessionStorage.getItem(STORAGE_KEY) !== "false";
  show();
  toggle.onchange = () => {
    sessionStorage.setItem(STORAGE_KEY, String(toggle.checked));
    show();
  };

  addEventListener("keydown", (event) => {
    const isModified = event.ctrlKey || event.altKey || event.metaKey;
    if (!toggle.checked || isModified || event.repeat || event.target.closest("input, dialog")) return;
    const button = findAll("[data-shortcut]")
      .filter(({ dataset }) => dataset.shortcut === event.key.toUpperCase())
      .find(isUsable);
    if (!button) return;
    // Else the key would be typed into a field that the button opens.
    event.preventDefault();
    button.click();
  });
}
