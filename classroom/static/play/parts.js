// Puts the server's parts into the page, keeping the elements that are there: focus and taps survive.

export function showParts(parts) {
  for (const [name, part] of Object.entries(parts)) {
    const container = document.querySelector(`[data-part="${name}"]`);
    if (Array.isArray(part)) showList(container, part);
    else Idiomorph.morph(container, part, { morphStyle: "innerHTML" });
  }
}

const keys = new WeakMap();

function showList(container, items) {
  const old = new Map([...container.children].map((child) => [keys.get(child), child]));
  const wanted = new Set(items.map(([key]) => key));
  for (const [key, child] of old) if (!wanted.has(key)) child.remove();

  let previous = null;
  for (const [key, html] of items) {
    let child = old.get(key);
    if (!child) {
      child = document.createRange().createContextualFragment(html).firstElementChild;
      keys.set(child, key);
    } else if (html) {
      Idiomorph.morph(child, html);
    }
    // In a list that the player arranges, an item stays where they put it.
    if (child.isConnected && "arranged" in container.dataset) continue;
    const place = previous ? previous.nextElementSibling : container.firstElementChild;
    if (child !== place) container.insertBefore(child, place);
    previous = child;
  }
}
