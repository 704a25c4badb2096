// The settings form.

const form = document.getElementById("setup");
const ticked = form.querySelector(".preset[aria-current]");

// Of the fields that the ticked preset sets.
function values() {
  const data = new FormData(form);
  const valueOf = (name) => (data.get(name) === "number" ? data.get(`${name}-number`) : data.getAll(name).join(""));
  return ticked.dataset.sets.split(" ").map(valueOf).join(" ");
}

const ofPreset = ticked && values();

form.addEventListener("input", ({ target }) => {
  // Typing a number picks the option that it belongs to.
  if (target.dataset.picks) document.getElementById(target.dataset.picks).checked = true;
  if (!ticked) return;
  if (values() === ofPreset) ticked.setAttribute("aria-current", "true");
  else ticked.removeAttribute("aria-current");
});

// A game's preset has only rules, so a deck that was just chosen goes along to its page.
form.elements.deck.addEventListener("change", ({ target }) => {
  for (const link of form.querySelectorAll('.preset[href*="preset="]')) {
    const address = new URL(link.href);
    address.searchParams.set("deck", target.value);
    link.href = address;
  }
});
