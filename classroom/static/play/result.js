// The end of a match: the standings, a cheer, and the wait for the next table.

import { byId, find, findAll } from "../ui/dom.js";
import { timeout } from "../ui/timeout.js";
import { throwConfetti } from "./confetti.js";
import { play } from "./sound.js";
import { words } from "./words.js";

const RESULT_AFTER_MS = 900;
const LOOK_EVERY_MS = 2000;
// For a result that the next table would otherwise take away unread.
const STAYS_FOR_MS = 4000;

const result = byId("result", HTMLDialogElement);
const { seat, next: nextTable = "" } = document.body.dataset;
let isOver = false;

export function showResult() {
  const mine = find(`[data-player="${seat}"]`, result);
  mine.classList.add("is-me");
  cheer(mine);
  if (isOver) return;
  isOver = true;
  // Closed, it would leave the pupil at a dead table.
  result.onclose = () => result.showModal();
  setTimeout(open, RESULT_AFTER_MS);
  const place = document.getElementById("own-maths");
  if (place) import("./own-maths.js").then(({ showOwnMaths }) => showOwnMaths(place));
  if (nextTable) setTimeout(lookForNextTable, result.querySelector("[data-stays]") ? STAYS_FOR_MS : LOOK_EVERY_MS);
}

/** @param {HTMLElement} mine */
function cheer(mine) {
  const heading = result.querySelector("[data-cheer]");
  if (!heading) return;
  const winners = findAll("[data-won]", result).length;
  const hasWon = "won" in mine.dataset && winners < (mine.parentElement?.children.length ?? 0);
  heading.textContent = words(hasWon ? (winners > 1 ? "shared" : "won") : "played");
  heading.classList.toggle("is-triumph", hasWon);
}

function open() {
  result.showModal();
  if (!result.querySelector(".is-triumph")) return;
  throwConfetti();
  play("won");
}

async function lookForNextTable() {
  const address = find(".standings", result).dataset.next ?? nextTable;
  const asked = fetch(address, { signal: timeout(4 * LOOK_EVERY_MS) });
  const next = await asked.then((answer) => answer.json()).catch(() => ({}));
  if (next.url) location.assign(next.url);
  else setTimeout(lookForNextTable, LOOK_EVERY_MS);
}

// Dealing anew can take seconds, and an impatient second tap would end the new match.
result.addEventListener("submit", (event) => {
  if (event.submitter?.matches(".is-sent")) event.preventDefault();
  event.submitter?.classList.add("is-sent");
});
