// Joins the table: shows each view, sends moves, and moves on when the match is over.

import { setTime } from "./clock.js";
import { onTakingBack, showConditions } from "./conditions.js";
import { showParts } from "./parts.js";
import { connect } from "./socket.js";

const TOAST_MS = 4000;
const BLINK_MS = 700;
const RESULT_AFTER_MS = 900;
const RESULT_SHOWN_MS = 8000;
const LOOK_EVERY_MS = 2000;

export const mySeat = document.body.dataset.seat;

let send;
const previews = new Map();

// Resolves to the text as MathML, or to nothing where it cannot be read.
export function typeset(text) {
  send({ type: "preview", text });
  return new Promise((resolve) => previews.set(text, resolve));
}

// `around(show)` is the game's chance to look at the page before and after each change.
// Returns `move(data)`, which resolves to null or to the refusal.
export function joinTable(around) {
  const unanswered = new Map();
  let seen = 0;
  let isUp = false;
  let offlineSoon;

  const url = new URL(`socket?language=${document.documentElement.lang}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  send = connect(url, { onMessage, onDown, onRefused: () => location.assign("/") });
  onTakingBack(() => send({ type: "back" }));

  function onMessage(message) {
    if (message.type === "view") onView(message);
    if (message.type === "moved") location.assign("/");
    if (message.type === "refused") settle(message.id, message.code === "repeated" ? null : message);
    if (message.type === "preview") previews.get(message.text)?.(message.html);
    if ("now" in message && isUp) setTime(message.now);
  }

  function onView(view) {
    seen = view.seen;
    if (view.conditions) showConditions(view.conditions);
    // A paused table sends no cards.
    if (!view.conditions?.paused) around(() => showParts(view.parts));
    settle(view.accepted, null);
    if (view.parts.standings) showResult();
    if (!isUp) onUp();
  }

  function onUp() {
    isUp = true;
    clearTimeout(offlineSoon);
    offlineSoon = null;
    showOffline(false);
    document.getElementById("table").ariaBusy = "false";
    // Each has its id, so one that did get through is not made twice.
    for (const { message } of unanswered.values()) send(message);
  }

  function onDown() {
    isUp = false;
    offlineSoon ??= setTimeout(showOffline, BLINK_MS, true);
  }

  function settle(id, refusal) {
    unanswered.get(id)?.resolve(refusal);
    unanswered.delete(id);
  }

  return (move) =>
    new Promise((resolve) => {
      const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
      const message = { type: "move", id, seen, move };
      unanswered.set(id, { message, resolve });
      if (isUp) send(message);
    });
}

let toastTimer;

export function toast(text) {
  const element = document.getElementById("toast");
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => element.replaceChildren(), TOAST_MS);
}

// Calls `actions[name](element)` for a click on an element with `data-do="name"`.
export function onAction(actions) {
  addEventListener("click", ({ target }) => {
    const element = target.closest("[data-do]");
    if (element) actions[element.dataset.do]?.(element);
  });
}

function showOffline(isOffline) {
  document.getElementById("offline").hidden = !isOffline;
  document.body.classList.toggle("is-offline", isOffline);
}

let isOver = false;

function showResult() {
  const result = document.getElementById("result");
  result.querySelector(`[data-player="${mySeat}"]`).classList.add("is-me");
  if (isOver) return;
  isOver = true;
  // Closed, it would leave the pupil at a dead table.
  result.onclose = () => result.showModal();
  setTimeout(() => result.showModal(), RESULT_AFTER_MS);
  if (document.body.dataset.next) setTimeout(lookForNextTable, RESULT_SHOWN_MS);
}

async function lookForNextTable() {
  const asked = fetch(document.body.dataset.next, { signal: AbortSignal.timeout(4 * LOOK_EVERY_MS) });
  const next = await asked.then((answer) => answer.json()).catch(() => ({}));
  if (next.url) location.assign(next.url);
  else setTimeout(lookForNextTable, LOOK_EVERY_MS);
}
