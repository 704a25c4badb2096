// Puts the server's parts into the page, keeping the elements that are there: focus and taps survive.

import { find } from "../ui/dom.js";

/** @param {Parts} parts */
export function showParts(parts) {
  for (const [name, part] of Object.entries(parts)) {
    const container = find(`[data-part="${name}"]`);
    if (Array.isArray(part)) showList(container, part);
    else Idiomorph.morph(container, part, { morphStyle: "innerHTML" });
  }
}

/** @type {WeakMap<Element, string | number>} */
const keys = new WeakMap();

/**
 * @param {HTMLElement} container
 * @param {ListPart} items
 */
function showList(container, items) {
  const old = new Map([...container.children].map((child) => [keys.get(child), child]));
  const wanted = new Set(items.map(([key]) => key));
  for (const [key, child] of old) if (key === undefined || !wanted.has(key)) child.remove();

  /** @type {Element | undefined} */
  let previous;
  for (const [key, html = ""] of items) {
    let child = old.get(key);
    if (!child) {
      child = find("*", document.createRange().createContextualFragment(html));
      keys.set(child, key);
    } else if (html) {
      Idiomorph.morph(child, html);
    }
    // In a list that the player arranges, an item stays where they put it.
    if (child.isConnected && "arranged" in container.dataset) continue;
    /** @type {Element | null} */
    const place = previous ? previous.nextElementSibling : container.firstElementChild;
    if (child !== place) container.insertBefore(child, place);
    previous = child;
  }
}
