// Turns what the teacher does into edits, and shows the server's answers.

import { byId, find, findAll } from "../ui/dom.js";
import { openCard } from "./card-dialog.js";
import { keepingFocus } from "./keyboard.js";
import { ask, openOutbox } from "./outbox.js";
import { newId, takeLeftOver } from "./storage.js";
import { keep, restore, write } from "./unsent.js";

const RECHECK_MS = 3000;
const editor = byId("editor");
const paste = byId("paste", HTMLTextAreaElement);
const title = byId("title", HTMLInputElement);
const toast = byId("toast");
const texts = toast.dataset;
const questions = byId("questions");
const storedTitle = () => find("h1", editor.parentNode).textContent ?? "";
let editsSent = 0;
let knownTitle = title.value;
/** @type {string | null} */
let unsentTitle = null;

/** @param {string} [text] */
function say(text, { working = false, trouble = false } = {}) {
  if (text !== undefined) keepingFocus(() => (byId("outcome").textContent = text));
  find("progress", toast).hidden = !working;
  toast.classList.toggle("trouble", trouble);
}

/** @param {string} html */
function show(html) {
  for (const part of [...new DOMParser().parseFromString(html, "text/html").body.children]) {
    keepingFocus(() => Idiomorph.morph(byId(part.id), part));
  }
  if (document.activeElement !== title) title.value = storedTitle();
  if (unsentTitle === null) knownTitle = storedTitle();
}

function showQuestions(html = "") {
  questions.innerHTML = html;
  questions.hidden = !html;
  if (html) find(":checked", questions).focus();
}

/** @param {DeckEdit} edit */
const hasTypedCards = ({ action, text, was }) => text && text !== was && action !== "title";

/**
 * Nobody can tell which deck they were made in, so the teacher decides.
 * @type {DeckEdit[]}
 */
const leftOver = takeLeftOver("edit");
if (leftOver.length) {
  const typed = leftOver.filter(hasTypedCards).map(({ text }) => text);
  keep("paste", typed.join("\n"), newId());
  say(texts.leftOver, { trouble: true });
}

const outbox = openOutbox(editor.dataset.edits ?? "", {
  sending({ action }) {
    editsSent += 1;
    say(action === "fill" ? texts.filling : texts.saving, { working: true });
  },
  saved({ text }) {
    show(text);
    say();
  },
  delayed({ status, text }) {
    const reason = { 403: texts.signedOut, 429: text }[status] ?? texts.offline;
    say(reason, { working: true, trouble: status !== 429 });
  },
  refused({ status, text }, edit) {
    say({ 404: texts.gone, 409: texts.asks, 422: text }[status] ?? texts.failed, { trouble: true });
    if (hasTypedCards(edit)) write(paste, `${edit.text}\n${paste.value}`.trim());
    if (status === 409) showQuestions(text);
    if (edit.action === "title") setTimeout(refresh);
  },
});

// Catches up with other tabs, and with a check that had to wait.
async function refresh() {
  const before = editsSent;
  const answer = outbox.isIdle() ? await ask(location.href).catch(() => null) : null;
  if (answer?.status === 200 && editsSent === before) show(answer.text);
}

function saveTitle() {
  if (unsentTitle === null) return;
  outbox.send({ action: "title", text: unsentTitle, was: knownTitle });
  knownTitle = unsentTitle.trim() || knownTitle;
  unsentTitle = null;
}

title.addEventListener("input", () => (unsentTitle = title.value));
title.addEventListener("change", saveTitle);
title.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  saveTitle();
});
addEventListener("pagehide", saveTitle);

paste.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  const ticked = findAll(":checked", questions, HTMLInputElement);
  const answers = Object.fromEntries(ticked.map(({ name, value }) => [name, value]));
  outbox.send({ ...answers, action: "paste", text: paste.value });
  showQuestions();
  write(paste, "");
  byId("pasted").replaceChildren();
  paste.focus({ preventScroll: true });
});

editor.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name === "positive")
    outbox.send({ action: "letters", positive: String(target.checked) });
});

addEventListener("click", ({ target, detail: clicks }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.dataset.card) openCard(button, outbox.send);
  else if (button.dataset.action && clicks < 2) outbox.send(/** @type {DeckEdit} */ ({ ...button.dataset }));
  else if (button.dataset.rewrites) {
    write(paste, `${paste.value}\n${button.dataset.rewrites}`.trim());
    paste.focus();
  } else if ("dismisses" in button.dataset) say("");
});

document.addEventListener("visibilitychange", () => (document.hidden ? saveTitle() : refresh()));
setInterval(() => document.querySelector("[data-unchecked]") && refresh(), RECHECK_MS);
// By then htmx is ready to show the restored text as cards.
addEventListener("load", () => restore(paste));
