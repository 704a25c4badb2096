// The sections to tick follow the deck that is chosen.

import { byId } from "../ui/dom.js";

const deck = byId("id_deck", HTMLSelectElement);
const sections = byId("sections");

deck.addEventListener("change", async () => {
  const [address, chosen] = [new URL(location.href), deck.value];
  address.searchParams.set("deck", chosen);
  address.searchParams.delete("sections");
  sections.replaceChildren();
  const html = await fetch(address).then(
    (answer) => answer.text(),
    () => "",
  );
  const page = new DOMParser().parseFromString(html, "text/html");
  if (deck.value === chosen) sections.replaceChildren(...(page.getElementById("sections")?.childNodes ?? []));
});
