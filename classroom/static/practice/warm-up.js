// Finding the odd card out, while waiting for a table: a hint and a second try, and then the steps.

import { byId, find, findAll } from "../ui/dom.js";
import { timeout } from "../ui/timeout.js";
import "../play/double-taps.js";

const MS_TO_WAIT = 8000;
let misses = 0;

/** @param {HTMLElement} card */
function guess(card) {
  const next = byId("next-puzzle");
  if (!next.hidden || card.ariaDisabled) return;
  const isRight = "odd" in card.dataset;
  misses += isRight ? 0 : 1;
  const stage = isRight ? "right" : misses === 1 ? "hinted" : "shown";
  for (const worth of findAll(".worth", stage === "hinted" ? card : find(".trio"))) worth.hidden = false;
  say(stage);
  byId("puzzle-verdict").scrollIntoView({ block: "nearest" });
  if (stage === "hinted") {
    card.ariaDisabled = "true";
    return;
  }
  find(".trio [data-odd]").classList.add("is-found");
  next.textContent = next.dataset[stage] ?? "";
  next.hidden = false;
  byId("puzzle-steps").hidden = isRight;
  if (!isRight) byId("puzzle-steps").focus({ preventScroll: true });
}

/** @param {string} name */
function say(name) {
  const verdict = byId("puzzle-verdict");
  verdict.textContent = verdict.dataset[name] ?? "";
}

async function showNext() {
  const puzzle = byId("puzzle");
  const html = await fetch(`${puzzle.dataset.next}&misses=${misses}`, {
    redirect: "error",
    signal: timeout(MS_TO_WAIT),
  })
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  // A second tap has asked for the same one.
  if (!puzzle.isConnected) return;
  if (!html) return say("failed");
  puzzle.outerHTML = html;
  misses = 0;
  byId("next-puzzle").hidden = true;
  say("");
  find(".trio button").focus();
}

document.querySelector(".warm-up")?.addEventListener("click", ({ target }) => {
  const card = target.closest(".trio button");
  if (card) guess(card);
  else if (target.closest("#next-puzzle")) showNext();
});
