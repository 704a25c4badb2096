// Finding the odd card out, while waiting for a table.

import { byId, find, findAll } from "../ui/dom.js";
import "../play/double-taps.js";

const trios = findAll(".trio");
const verdict = () => find(".warm-up [role=status]");
const next = () => byId("next-puzzle");

/**
 * @param {HTMLElement} trio
 * @param {HTMLElement} card
 */
function guess(trio, card) {
  if (!next().hidden) return;
  const isRight = "odd" in card.dataset;
  for (const worth of findAll(".worth", isRight ? trio : card)) worth.hidden = false;
  card.classList.toggle("is-found", isRight);
  verdict().textContent = verdict().dataset[isRight ? "right" : "wrong"] ?? "";
  next().hidden = !isRight;
}

function showNext() {
  const at = trios.findIndex((trio) => !trio.hidden);
  // The page comes with new puzzles.
  if (at === trios.length - 1) return location.reload();
  trios[at].hidden = next().hidden = true;
  trios[at + 1].hidden = false;
  find("button", trios[at + 1]).focus();
  verdict().replaceChildren();
}

for (const trio of trios) {
  for (const card of findAll("button", trio)) card.onclick = () => guess(trio, card);
}
if (trios.length) next().addEventListener("click", showNext);
