// Keeps the teacher's panel for joining up to date, and sends its taps.

import { guardWhatMoves, isBeingTouched } from "../play/dashboard/steady.js";
import { byId } from "../ui/dom.js";
import { say } from "../ui/waiting.js";

const EVERY_MS = 2000;
// While joining is closed, only a tap on another device can change anything.
const SELDOM_MS = 10_000;
const TIMEOUT_MS = 8000;

const panel = byId("joining");
const freeze = byId("freeze", HTMLInputElement);
let timer = 0;
// An answer that was on its way during a tap is out of date.
let latest = 0;

/**
 * @param {string} url
 * @param {RequestInit} options
 * @param {Record<string, string>} headers
 */
async function ask(url, options, headers) {
  const request = new AbortController();
  setTimeout(() => request.abort(), TIMEOUT_MS);
  const answer = await fetch(url + panel.dataset.query, {
    ...options,
    headers: { ...headers, "HX-Request": "true" },
    signal: request.signal,
  });
  return { status: answer.status, html: (await answer.text()).trim() };
}

async function poll() {
  const turn = ++latest;
  if (!document.hidden && !freeze.checked) {
    const seen = { "Kortlek-Seen": panel.dataset.seen ?? "" };
    const answer = await ask(panel.dataset.url ?? "", { cache: "no-store" }, seen).catch(() => null);
    if (turn !== latest) return;
    if (answer?.status === 200 && answer.html && !isBeingTouched()) show(answer.html);
  }
  pollLater();
}

function pollLater() {
  const isAwaited = panel.matches(".is-open") || document.querySelector("#stage.joining");
  clearTimeout(timer);
  timer = setTimeout(poll, isAwaited ? EVERY_MS : SELDOM_MS);
}

/** @param {HTMLButtonElement} button */
async function tap(button) {
  clearTimeout(timer);
  const turn = ++latest;
  const body = new URLSearchParams({ claims: button.value });
  const token = { "X-CSRFToken": byId("open-joining").dataset.token ?? "" };
  button.setAttribute("aria-busy", "true");
  const answer = await ask(button.dataset.posts ?? "", { method: "POST", body }, token).catch(() => null);
  button.removeAttribute("aria-busy");
  pollLater();
  if (answer?.status !== 200 || !answer.html) return say(answer ? "failed" : "offline");
  if (turn === latest) show(answer.html);
  if (button.id === "open-joining") byId("letting-in").focus();
  dispatchEvent(new Event("acted"));
}

/** @param {string} html */
function show(html) {
  const hadFocus = panel.contains(document.activeElement);
  // The list of those who were let in stays as the teacher left it.
  const callbacks = { beforeAttributeUpdated: (/** @type {string} */ name) => name !== "open" };
  guardWhatMoves(() => Idiomorph.morph(panel, html, { callbacks }));
  const focused = document.activeElement;
  if (hadFocus && (panel.hidden || !panel.contains(focused) || focused?.matches(":disabled")))
    byId(panel.hidden ? "open-joining" : "letting-in").focus({ preventScroll: true });
}

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-posts]:not([aria-busy])");
  if (!(button instanceof HTMLButtonElement)) return;
  if (!button.dataset.confirm || confirm(button.dataset.confirm)) tap(button);
});
document.addEventListener("visibilitychange", poll);
freeze.addEventListener("change", poll);
pollLater();
