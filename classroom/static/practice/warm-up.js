// Finding the odd card out, while waiting for a table.

import "../play/double-taps.js";

const trios = [...document.querySelectorAll(".trio")];
const verdict = document.querySelector(".warm-up [role=status]");
const next = document.getElementById("next-puzzle");

function guess(trio, card) {
  if (!next.hidden) return;
  const isRight = "odd" in card.dataset;
  for (const worth of (isRight ? trio : card).querySelectorAll(".worth")) worth.hidden = false;
  card.classList.toggle("is-found", isRight);
  verdict.textContent = isRight ? verdict.dataset.right : verdict.dataset.wrong;
  next.hidden = !isRight;
}

function showNext() {
  const at = trios.findIndex((trio) => !trio.hidden);
  // The page comes with new puzzles.
  if (at === trios.length - 1) return location.reload();
  trios[at].hidden = next.hidden = true;
  trios[at + 1].hidden = false;
  trios[at + 1].firstElementChild.focus();
  verdict.replaceChildren();
}

for (const trio of trios) {
  for (const card of trio.children) card.onclick = () => guess(trio, card);
}
next?.addEventListener("click", showNext);
