// The settings form.

import { byId, findAll } from "../ui/dom.js";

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

/** @param {string} href */
function withChosenCards(href) {
  const [address, data] = [new URL(href), new FormData(form)];
  address.searchParams.set("deck", String(data.get("deck")));
  // An empty one says that none are ticked.
  address.searchParams.set("sections", "");
  for (const section of data.getAll("sections")) address.searchParams.append("sections", String(section));
  return address;
}

let changes = 0;

/**
 * Takes these parts from the page as it would be with the present choices.
 * @param {string[]} ids
 */
async function refresh(ids) {
  const [address, data] = [withChosenCards(location.href), new FormData(form)];
  address.searchParams.set("game", String(data.get("game")));
  address.searchParams.set("combinations", data.getAll("combinations").join("") || "off");
  const change = ++changes;
  const html = await fetch(address).then(
    (answer) => answer.text(),
    () => "",
  );
  if (change !== changes) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const id of ids) document.getElementById(id)?.replaceChildren(...(page.getElementById(id)?.childNodes ?? []));
}

form.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  if (!["deck", "sections", "combinations"].includes(target.name)) return;
  const sections = byId("sections");
  if (target.name === "deck") sections.replaceChildren();
  refresh(sections.querySelector("input") ? ["combinations-note"] : ["combinations-note", "sections"]);
  // A game's preset has only rules, so the cards that were just chosen go along to its page.
  for (const link of findAll('.preset[href*="preset="]', form, HTMLAnchorElement)) {
    link.href = withChosenCards(link.href).href;
  }
});
