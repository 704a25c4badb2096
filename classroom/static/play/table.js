// Joins the table: shows each view, and sends moves until they are answered.

import { setTime } from "./clock.js";
import { onTakingBack, showConditions } from "./conditions.js";
import { connect } from "./connection.js";
import { pressLastsUntil } from "./double-taps.js";
import { rescueFocus } from "./focus.js";
import { showParts } from "./parts.js";
import { showResult } from "./result.js";
import { clearToast, toast } from "./toast.js";
import { words } from "./words.js";

const BLINK_MS = 700;
const RESEND_AFTER_MS = 3000;
const TOO_MANY_TABS = 4409;
// Refusals that concern the whole table, and answer no move.
const TROUBLE = ["not-stored", "fault"];

export { toast };
export const mySeat = document.body.dataset.seat;

let send;
let seen = 0;
let isUp = false;
const previews = new Map();
const unanswered = new Map();

// Resolves to the text as MathML, or to nothing where it cannot be read.
export function typeset(text) {
  send({ type: "preview", text });
  return new Promise((resolve) => previews.set(text, resolve));
}

// Resolves to null or to the refusal. Until then, the elements in `shownOn` show that the move
// is on its way. A move without them is one that the pupil does not wait for.
export function sendMove(move, shownOn = []) {
  const answered = new Promise((resolve) => {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const message = { type: "move", id, seen, move };
    unanswered.set(id, { message, resolve, shownOn, sent: performance.now() });
    showSent({ shownOn }, true);
    if (isUp) send(message);
  });
  if (shownOn.length) pressLastsUntil(answered);
  return answered;
}

// `around(show)` is the game's chance to look at the page before and after each change.
export function joinTable(around) {
  let offlineSoon;

  const query = new URLSearchParams({ language: document.documentElement.lang, seat: mySeat });
  const address = (transport) => new URL(`${transport}?${query}`, location.href);
  const connection = connect(address, { onLine: () => (isUp = false), onMessage, onDown, onRefused });
  const elsewhere = document.getElementById("elsewhere");
  send = connection.send;
  elsewhere.onclose = () => isUp || connection.wake();
  onTakingBack(() => send({ type: "back" }));

  function onMessage(message) {
    if (message.type === "view") onView(message);
    if (message.type === "moved") location.assign("/");
    if (message.type === "refused") settle(message.id, message.code === "repeated" ? null : message);
    if (message.type === "refused" && !message.id && TROUBLE.includes(message.code)) toast(message.message);
    if (message.type === "pong" && isUp) resend(RESEND_AFTER_MS);
    if (message.type === "preview") previews.get(message.text)?.(message.html);
    if ("now" in message && isUp) setTime(message.now);
    if (message.type === "view") rescueFocus();
  }

  function onView(view) {
    seen = view.seen;
    if (view.conditions) showConditions(view.conditions);
    // A paused table sends no cards.
    if (!view.conditions?.paused) around(() => showParts(view.parts));
    if (unanswered.has(view.accepted)) clearToast();
    settle(view.accepted, null);
    // An update puts an element's classes back as the server has them.
    for (const waiting of unanswered.values()) showSent(waiting, true);
    if (view.parts.standings) showResult();
    if (!isUp) onUp();
  }

  function onUp() {
    isUp = true;
    clearTimeout(offlineSoon);
    offlineSoon = null;
    showOffline(false);
    document.getElementById("table").ariaBusy = "false";
    elsewhere.close();
    resend(0);
  }

  // Each has its id, so one that did get through is not made twice.
  function resend(age) {
    for (const waiting of unanswered.values()) {
      if (performance.now() - waiting.sent < age) continue;
      // The server answers pings, and still has not stored the move.
      if (age) toast(words("slow"));
      waiting.sent = performance.now();
      send(waiting.message);
    }
  }

  function onRefused(code) {
    isUp = false;
    if (code === TOO_MANY_TABS) return elsewhere.showModal();
    // The cards go at once: the next page may be slow to come.
    document.getElementById("table").ariaBusy = "true";
    location.replace("/");
  }

  function onDown() {
    isUp = false;
    offlineSoon ??= setTimeout(showOffline, BLINK_MS, true);
  }

  function settle(id, refusal) {
    const waiting = unanswered.get(id);
    if (!waiting) return;
    showSent(waiting, false);
    waiting.resolve(refusal);
    unanswered.delete(id);
  }
}

function showSent({ shownOn }, isSent) {
  for (const element of shownOn) element.classList.toggle("is-sent", isSent);
}

// Calls `actions[name](element)` for a click on an element with `data-do="name"`, then `after()`.
export function onAction(actions, after) {
  addEventListener("click", ({ target }) => {
    const element = target.closest("[data-do]");
    if (!element) return;
    actions[element.dataset.do]?.(element);
    after?.();
  });
}

function showOffline(isOffline) {
  document.getElementById("offline").hidden = !isOffline;
  document.body.classList.toggle("is-offline", isOffline);
}
