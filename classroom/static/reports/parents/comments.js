// Saves each comment as it is written, one at a time, and keeps the page while any is unsaved.

import { byId, find, findAll, fromTemplate } from "../../ui/dom.js";

const PAUSE_MS = 1000;
const RETRY_MS = 3000;
const TIMEOUT_MS = 15_000;
const form = byId("comments", HTMLFormElement);
/** @type {Set<HTMLElement>} */
const unsent = new Set();
let sending = Promise.resolve();
let timer = 0;

// Not the page's own token, which stops working when the teacher signs in again.
function csrfToken() {
  const cookies = document.cookie.split("; ").map((cookie) => cookie.split("="));
  return cookies.find(([name]) => name === form.dataset.csrfCookie)?.[1] ?? "";
}

/** @param {HTMLElement} comment */
function fieldsOf(comment) {
  const text = find("textarea", comment, HTMLTextAreaElement);
  const others = findAll('[type="hidden"], :checked', comment, HTMLInputElement);
  return new URLSearchParams([text, ...others].map(({ name, value }) => [name, value]));
}

/**
 * Gives the id of the text that says why it has to be sent again, if it has.
 * @param {HTMLElement} comment
 */
async function send(comment) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), TIMEOUT_MS);
  try {
    const headers = { "HX-Request": "true", "X-CSRFToken": csrfToken() };
    const answer = await fetch(form.action, {
      method: "POST",
      headers,
      body: fieldsOf(comment),
      signal: giveUp.signal,
    });
    if (!answer.ok) return { 403: "signed-out", 404: "gone" }[answer.status] ?? "offline";
    const status = find(".status", comment);
    const hadFocus = status.contains(document.activeElement);
    // Without content, the text is what was stored already.
    if (answer.status === 204) status.replaceChildren(...findAll('[type="hidden"], .saved', status));
    else status.innerHTML = await answer.text();
    if (hadFocus) find("textarea", comment).focus();
    return "";
  } catch {
    return "offline";
  }
}

async function sendAll() {
  for (const comment of unsent) {
    const sent = find("textarea", comment, HTMLTextAreaElement).value;
    const trouble = await send(comment);
    const message = trouble && fromTemplate(trouble).textContent;
    if (byId("unsent").textContent !== message) byId("unsent").textContent = message;
    if (trouble) return saveIn(RETRY_MS);
    if (sent !== find("textarea", comment, HTMLTextAreaElement).value) continue;
    unsent.delete(comment);
    comment.classList.remove("changed-text");
  }
}

function save() {
  clearTimeout(timer);
  sending = sending.then(sendAll);
  return sending;
}

/** @param {number} ms */
function saveIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(save, ms);
}

const firstRefused = () => form.querySelector(".status .field-error")?.closest(".comment");

form.addEventListener("input", ({ target }) => {
  const comment = target.closest(".comment");
  if (!(comment instanceof HTMLElement)) return;
  unsent.add(comment);
  comment.classList.add("changed-text");
  saveIn(PAUSE_MS);
});

form.addEventListener("change", save);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await save();
  const refused = firstRefused();
  if (refused) find("textarea", refused).focus();
  else if (!unsent.size) location.assign(find("a.back", document, HTMLAnchorElement).href);
});

addEventListener("beforeunload", (event) => {
  if (unsent.size || firstRefused()) event.preventDefault();
});
