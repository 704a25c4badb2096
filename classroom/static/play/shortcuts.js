// A single key presses the button that has it as `data-shortcut`.
// Dictation and a shaky hand set such keys off by accident, so they can be turned off.

import { isUsable } from "./focus.js";

const MEMORY = "shortcuts";
const toggle = document.getElementById("shortcuts");

export function listenForShortcuts() {
  const show = () => document.body.classList.toggle("has-shortcuts", toggle.checked);
  toggle.checked = sessionStorage.getItem(MEMORY) !== "false";
  show();
  toggle.onchange = () => {
    sessionStorage.setItem(MEMORY, toggle.checked);
    show();
  };

  addEventListener("keydown", (event) => {
    const isModified = event.ctrlKey || event.altKey || event.metaKey;
    if (!toggle.checked || isModified || event.repeat || event.target.closest("input, dialog")) return;
    const button = [...document.querySelectorAll("[data-shortcut]")]
      .filter(({ dataset }) => dataset.shortcut === event.key.toUpperCase())
      .find(isUsable);
    if (!button) return;
    // Else the key would be typed into a field that the button opens.
    event.preventDefault();
    button.click();
  });
}
