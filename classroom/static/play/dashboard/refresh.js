// Keeps the board up to date.

import { byId, findAll } from "../../ui/dom.js";
import { setTime } from "../clock.js";
import { keepFocus } from "./focus.js";
import { newsSince } from "./news.js";
import { speak } from "./speech.js";
import { guardWhatMoves, isBeingTouched } from "./steady.js";

const EVERY_MS = 2000;

const [board, tables, frozen, offline] = ["board", "tables", "frozen", "offline"].map((id) => byId(id));
const freeze = byId("freeze", HTMLInputElement);
let seen = board.dataset.seen ?? "";
let asking = new AbortController();
let timer = 0;
// What the teacher has just done shows at once, even on a frozen board.
let isAskedFor = false;

async function refresh() {
  // A tablet that wakes may be waiting on a request that is dead.
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  clearTimeout(timer);
  if (document.hidden || isFrozen()) return;
  try {
    const news = await newsSince(seen, signal);
    offline.hidden = true;
    if (news && !isFrozen() && !isBeingTouched()) show(news);
  } catch {
    if (!signal.aborted) offline.hidden = false;
  }
  if (!signal.aborted) timer = setTimeout(refresh, EVERY_MS);
}

const isFrozen = () => freeze.checked && !isAskedFor;

/** @param {BoardNews} news */
function show(news) {
  if (news.parts) {
    if (isAskedFor) showParts(news);
    else guardWhatMoves(() => showParts(news));
    keepFocus();
  }
  findAll("[data-figure]", board).forEach((figure, index) => {
    const text = String(news.figures[index] ?? "–");
    if (figure.textContent !== text) figure.textContent = text;
    figure.closest(".seat")?.classList.toggle("is-awaited", news.awaited.includes(index));
  });
  showCountdown(news.ms_left);
  speak({ atOnce: isAskedFor });
  isAskedFor = false;
}

/** @param {BoardNews} news */
function showParts(news) {
  for (const tile of [...tables.children]) if (!news.tiles.includes(tile.id)) tile.remove();
  news.tiles.forEach((id, index) => {
    if (!document.getElementById(id))
      tables.insertBefore(Object.assign(document.createElement("section"), { id }), tables.children[index]);
  });
  for (const [id, html] of Object.entries(news.parts ?? {})) {
    Idiomorph.morph(byId(id), html);
    htmx.process(byId(id));
  }
  seen = news.seen;
}

/** @param {number | null} ms */
function showCountdown(ms) {
  const countdown = board.querySelector('[role="timer"]');
  if (!countdown) return;
  countdown.dataset.until = String(ms);
  setTime(0);
  if (document.getElementById("resume")) delete countdown.dataset.until;
}

addEventListener("acted", () => {
  isAskedFor = true;
  refresh();
});
freeze.addEventListener("change", () => {
  frozen.hidden = !freeze.checked;
  refresh();
});
document.addEventListener("visibilitychange", refresh);
addEventListener("online", refresh);
addEventListener("offline", () => (offline.hidden = false));

showCountdown(Number(board.dataset.msLeft));
timer = setTimeout(refresh, EVERY_MS);
