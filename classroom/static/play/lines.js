// The right lines that a pupil has written on the way to a solution. They are kept in this tab.

import { byId, findAll } from "../ui/dom.js";
import { keptInTab } from "./kept.js";
import { typeset } from "./table.js";

const MOST_LINES = 30;

const list = byId("lines");
/** @type {ReturnType<typeof keptInTab<string[]>>} */
const { kept, save } = keptInTab("lines");
let shown = "";

/** @param {string} card */
export function showLinesOf(card) {
  shown = card;
  list.replaceChildren(...(kept[shown] ?? []).map(item));
  showLatest();
}

/** What an answer is sent with, so that a wrong one can be explained from the line above it. */
export function lastLine() {
  const lines = kept[shown] ?? [];
  return lines.length ? { after: lines.at(-1), line: lines.length + 1 } : {};
}

/** @param {string} text */
export function keepLine(text) {
  const lines = kept[shown] ?? [];
  if (lines.at(-1) === text) return;
  kept[shown] = [...lines.slice(0, MOST_LINES - 1), text];
  list.replaceChildren(...[...list.children].slice(0, MOST_LINES - 1), item(text));
  save();
  showLatest();
}

export function forgetLines() {
  if (!(shown in kept)) return;
  delete kept[shown];
  save();
}

/** @param {string} text */
function item(text) {
  const line = document.createElement("li");
  line.textContent = text;
  typeset(text).then((html) => {
    if (html) line.innerHTML = html;
    showLatest();
  });
  return line;
}

function showLatest() {
  list.scrollTo(list.scrollWidth, list.scrollHeight);
  // A wrong line is named until a right one has taken its place.
  for (const note of findAll("#task-hint [data-line]")) note.hidden = Number(note.dataset.line) <= list.children.length;
}
