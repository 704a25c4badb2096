// Tells a screen reader what happens, in few messages. Of each topic only the latest is said.

import { byId } from "../ui/dom.js";

/** @typedef {() => string | false} Describe */

const REST_MS = 5000;
const GATHER_MS = 400;

const region = byId("announcer");
/** @type {Map<string, Describe>} */
const topics = new Map();
let lastSaid = -Infinity;
/** @type {number | undefined} */
let timer;

/**
 * For what concerns the pupil. `describe()` is asked for its words at the moment of speaking.
 * @param {string} topic
 * @param {Describe} describe
 */
export function announce(topic, describe) {
  note(topic, describe);
  queueMicrotask(speak);
}

/**
 * For what the others do. It waits until the reader has had a rest.
 * @param {string} topic
 * @param {Describe} describe
 */
export function mention(topic, describe) {
  note(topic, describe);
  timer ??= setTimeout(speak, Math.max(lastSaid + REST_MS - performance.now(), GATHER_MS));
}

/**
 * @param {string} topic
 * @param {Describe} describe
 */
function note(topic, describe) {
  topics.delete(topic);
  topics.set(topic, describe);
}

function speak() {
  clearTimeout(timer);
  timer = undefined;
  // A dialog silences all that is behind it, and a teacher who watches has no seat to be told of.
  if (document.querySelector("dialog[open], #table[inert]")) return;
  const sentences = [...topics.values()].flatMap((describe) => describe() || []);
  topics.clear();
  if (!sentences.length) return;
  lastSaid = performance.now();
  // A new element is read even where the words are the same as last time.
  const message = document.createElement("p");
  message.textContent = sentences.map((one) => (/[.!?]$/.test(one) ? one : `${one}.`)).join(" ");
  region.replaceChildren(message);
}

addEventListener("close", () => (timer ??= setTimeout(speak, GATHER_MS)), { capture: true });
