// Joins the table: shows each view, and sends moves until they are answered.

import { byId } from "../ui/dom.js";
import { setTime } from "./clock.js";
import { onTakingBack, showConditions } from "./conditions.js";
import { pressLastsUntil } from "./double-taps.js";
import { rescueFocus } from "./focus.js";
import { showParts } from "./parts.js";
import { keepConnected } from "./reconnecting.js";
import { showResult } from "./result.js";
import { clearToast, toast } from "./toast.js";
import { words } from "./words.js";

/**
 * @typedef {object} UnansweredMove
 * @property {ClientMessage} message
 * @property {(refusal: Refusal | null) => void} resolve
 * @property {Element[]} shownOn
 * @property {number} sent
 */

const OFFLINE_AFTER_MS = 700;
const RESEND_AFTER_MS = 3000;
const TOO_MANY_TABS = 4409;
// Refusals that concern the whole table, and answer no move.
const TROUBLE = ["not-stored", "fault"];

export { toast };
export const mySeat = document.body.dataset.seat ?? "";

/** @type {(message: ClientMessage) => void} */
let send;
let seen = 0;
let isUp = false;
/** @type {Map<string, (html: string) => void>} */
const previews = new Map();
/** @type {Map<string, UnansweredMove>} */
const unanswered = new Map();

/**
 * Resolves to the text as MathML, or to nothing where it cannot be read.
 * @param {string} text
 * @returns {Promise<string>}
 */
export function typeset(text) {
  send({ type: "preview", text });
  return new Promise((resolve) => previews.set(text, resolve));
}

/**
 * Resolves to null or to the refusal. Until then, the elements in `shownOn` show that the move
 * is on its way. A move without them is one that the pupil does not wait for.
 * @param {Move} move
 * @param {Element[]} [shownOn]
 * @returns {Promise<Refusal | null>}
 */
export function sendMove(move, shownOn = []) {
  const answered = new Promise((resolve) => {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    /** @type {ClientMessage} */
    const message = { type: "move", id, seen, move };
    unanswered.set(id, { message, resolve, shownOn, sent: performance.now() });
    showSent(shownOn, true);
    if (isUp) send(message);
  });
  if (shownOn.length) pressLastsUntil(answered);
  return answered;
}

/**
 * `around(show)` is the game's chance to look at the page before and after each change.
 * @param {(show: () => void) => void} around
 */
export function joinTable(around) {
  /** @type {number | undefined} */
  let offlineSoon;

  const query = new URLSearchParams({ language: document.documentElement.lang, seat: mySeat });
  /** @type {Address} */
  const address = (transport) => new URL(`${transport}?${query}`, location.href);
  const connection = keepConnected(address, { onConnected: () => (isUp = false), onMessage, onDown, onRefused });
  const elsewhere = byId("elsewhere", HTMLDialogElement);
  send = connection.send;
  elsewhere.onclose = () => isUp || connection.wake();
  onTakingBack(() => send({ type: "back" }));

  /** @param {ServerMessage} message */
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

  /** @param {View} view */
  function onView(view) {
    seen = view.seen;
    if (view.conditions) showConditions(view.conditions);
    // A paused table sends no cards.
    if (!view.conditions?.paused) around(() => showParts(view.parts));
    if (view.accepted && unanswered.has(view.accepted)) {
      clearToast();
      settle(view.accepted, null);
    }
    // An update puts an element's classes back as the server has them.
    for (const waiting of unanswered.values()) showSent(waiting.shownOn, true);
    if (view.parts.standings) showResult();
    if (!isUp) onUp();
  }

  function onUp() {
    isUp = true;
    clearTimeout(offlineSoon);
    offlineSoon = undefined;
    showOffline(false);
    byId("table").ariaBusy = "false";
    elsewhere.close();
    resend(0);
  }

  /**
   * Each has its id, so one that did get through is not made twice.
   * @param {number} age
   */
  function resend(age) {
    for (const waiting of unanswered.values()) {
      if (performance.now() - waiting.sent < age) continue;
      // The server answers pings, and still has not stored the move.
      if (age) toast(words("slow"));
      waiting.sent = performance.now();
      send(waiting.message);
    }
  }

  /** @param {number} code */
  function onRefused(code) {
    isUp = false;
    if (code === TOO_MANY_TABS) return elsewhere.showModal();
    // The cards go at once: the next page may be slow to come.
    byId("table").ariaBusy = "true";
    location.replace("/");
  }

  function onDown() {
    isUp = false;
    offlineSoon ??= setTimeout(showOffline, OFFLINE_AFTER_MS, true);
  }

  /**
   * @param {string} id
   * @param {Refusal | null} refusal
   */
  function settle(id, refusal) {
    const waiting = unanswered.get(id);
    if (!waiting) return;
    showSent(waiting.shownOn, false);
    waiting.resolve(refusal);
    unanswered.delete(id);
  }
}

/**
 * @param {Element[]} shownOn
 * @param {boolean} isSent
 */
function showSent(shownOn, isSent) {
  for (const element of shownOn) element.classList.toggle("is-sent", isSent);
}

/**
 * Calls `actions[name](button)` for a click on a button with `data-do="name"`, then `after()`.
 * @param {Record<string, (button: HTMLButtonElement) => unknown>} actions
 * @param {() => void} [after]
 */
export function onAction(actions, after) {
  addEventListener("click", ({ target }) => {
    const element = target.closest("[data-do]");
    if (!element) return;
    actions[element.dataset.do ?? ""]?.(/** @type {HTMLButtonElement} */ (element));
    after?.();
  });
}

/** @param {boolean} isOffline */
function showOffline(isOffline) {
  byId("offline").hidden = !isOffline;
  document.body.classList.toggle("is-offline", isOffline);
}
