// What Safari lacks before 15.5. `ui/browser.js` loads this only there.

import { addDialogs } from "./dialogs.js";
import { rewriteStyles } from "./styles.js";

/**
 * @param {object} prototype
 * @param {string} name
 * @param {PropertyDescriptor} descriptor
 */
const supply = (prototype, name, descriptor) => name in prototype || Object.defineProperty(prototype, name, descriptor);

supply(Array.prototype, "at", {
  /**
   * @this {unknown[]}
   * @param {number} index
   */
  value(index) {
    return this[index < 0 ? this.length + index : index];
  },
});

supply(HTMLElement.prototype, "inert", {
  /** @this {HTMLElement} */
  get() {
    return this.hasAttribute("inert");
  },
  /** @this {HTMLElement} */
  set(isInert) {
    this.toggleAttribute("inert", isInert);
  },
});

// Enter in a field clicks the form's first button, so every submitter has just been clicked.
/** @type {HTMLButtonElement | null} */
let clicked = null;
addEventListener(
  "click",
  ({ target }) => (clicked = /** @type {HTMLButtonElement} */ (target.closest("button"))),
  true,
);
addEventListener(
  "submit",
  (event) => {
    if (!event.submitter && clicked?.form === event.target)
      Object.defineProperty(event, "submitter", { value: clicked });
  },
  true,
);

const { sheet } = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
sheet?.insertRule("[inert] { pointer-events: none; }");
if (!window.HTMLDialogElement) addDialogs(sheet);
if (!CSS.supports("selector(:has(a))")) rewriteStyles();
