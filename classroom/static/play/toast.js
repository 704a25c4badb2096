// A short message over the table. It has no time limit: it stays until the pupil's next tap or key.

import { byId } from "../ui/dom.js";

const element = byId("toast");

/** @param {string} text */
export function toast(text) {
  if (element.textContent !== text) element.textContent = text;
}

export const clearToast = () => element.replaceChildren();

document.addEventListener("pointerdown", clearToast, { capture: true });
document.addEventListener("keydown", clearToast, { capture: true });
