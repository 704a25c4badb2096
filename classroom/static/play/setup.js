// The settings form.

import { byId, find, findAll } from "../ui/dom.js";

const form = byId("setup", HTMLFormElement);
const ticked = form.querySelector(".preset[aria-current]");

// Of the fields that the ticked preset sets.
function values() {
  const data = new FormData(form);
  /** @param {string} name */
  const chosen = (name) => (data.get(name) === "number" ? data.get(`${name}-number`) : data.getAll(name).join(""));
  return ticked?.dataset.sets?.split(" ").map(chosen).join(" ");
}

const ofPreset = ticked && values();

form.addEventListener("input", ({ target }) => {
  // Typing a number picks the option that it belongs to.
  if (target.dataset.picks) byId(target.dataset.picks, HTMLInputElement).checked = true;
  if (!ticked) return;
  if (values() === ofPreset) ticked.setAttribute("aria-current", "true");
  else ticked.removeAttribute("aria-current");
});

// A game's preset has only rules, so a deck that was just chosen goes along to its page.
const deck = find("[name=deck]", form, HTMLSelectElement);
deck.addEventListener("change", () => {
  for (const link of findAll('.preset[href*="preset="]', form, HTMLAnchorElement)) {
    const address = new URL(link.href);
    address.searchParams.set("deck", deck.value);
    link.href = address.href;
  }
});
