// Keeps a line to the table: notices when it has died, and finds another. A socket is preferred.

import { PING, tryLine } from "./line.js";
import { openPolling } from "./polling.js";
import { openSocket } from "./socket.js";

// News from the table proves the line as well as a ping does, but the server must hear from us too.
const PING_AFTER_SILENCE_MS = 2500;
const PING_AT_LEAST_EVERY_MS = 7000;
const DOUBT_AFTER_MS = 1500;
const DOUBT_ON_WAKING_MS = 250;
const DEAD_AFTER_MS = 4000;
const SEARCH_EVERY_MS = 2000;
const SOCKETS_HEAD_START_MS = 1000;
const SOCKET_AGAIN_MS = [2000, 5000, 15_000];
const FIRST_REFUSAL_CODE = 4400;

// `onLine` is called for each new line, whose first view is a snapshot.
export function connect(address, { onLine, onMessage, onDown, onRefused }) {
  const tries = new Set();
  const timers = {};
  let line = null;
  let isRefused = false;
  let heard = 0;
  let sent = 0;
  let searched = -Infinity;
  let socketsFailed = 0;

  // An earlier call with the same name stands.
  function after(ms, name, action) {
    timers[name] ??= setTimeout(() => {
      delete timers[name];
      action();
    }, ms);
  }

  function cancel(...names) {
    for (const name of names) {
      clearTimeout(timers[name]);
      delete timers[name];
    }
  }

  const attempt = (open) => tries.add(tryLine(open, address, { onProven, onMessage: hear, onEnd }));

  function search() {
    cancel("search");
    searched = performance.now();
    attempt(openSocket);
    after(SOCKETS_HEAD_START_MS, "poll", () => attempt(openPolling));
    after(SEARCH_EVERY_MS, "search", search);
  }

  function stopSearching() {
    cancel("search", "poll", "doubt", "dead");
    for (const other of tries) other.close();
    tries.clear();
  }

  function onProven(proven) {
    tries.delete(proven);
    stopSearching();
    cancel("socket");
    line?.close();
    line = proven;
    if (line.open === openSocket) socketsFailed = 0;
    else trySocketLater();
    onLine();
  }

  function trySocketLater() {
    after(SOCKET_AGAIN_MS[socketsFailed++] ?? SOCKET_AGAIN_MS.at(-1), "socket", () => {
      attempt(openSocket);
      trySocketLater();
    });
  }

  function hear(message) {
    heard = performance.now();
    // The doubted line was only slow. Tries that are under way may still replace it.
    cancel("search", "poll", "doubt", "dead");
    onMessage(message);
  }

  function onEnd(ended, code) {
    tries.delete(ended);
    if (code >= FIRST_REFUSAL_CODE) {
      isRefused = true;
      stopSearching();
      letGo();
      onRefused(code);
    } else if (ended === line) {
      drop();
    } else if (ended.open === openSocket && timers.poll) {
      cancel("poll");
      attempt(openPolling);
    }
  }

  function letGo() {
    cancel("doubt", "dead", "socket");
    line?.close();
    line = null;
  }

  function drop() {
    letGo();
    onDown();
    after(Math.max(searched + SEARCH_EVERY_MS - performance.now(), 0), "search", search);
  }

  // A tablet that has slept has a socket that looks open. Only silence gives it away.
  function send(message, doubtAfter = DOUBT_AFTER_MS) {
    if (!line) return;
    sent = performance.now();
    line.send(message);
    if (!timers.search) after(doubtAfter, "doubt", search);
    after(DEAD_AFTER_MS, "dead", drop);
  }

  function beat() {
    const due = () => Math.min(Math.max(heard, sent) + PING_AFTER_SILENCE_MS, sent + PING_AT_LEAST_EVERY_MS);
    if (due() <= performance.now()) send(PING);
    setTimeout(beat, line ? due() - performance.now() : PING_AFTER_SILENCE_MS);
  }

  function wake() {
    isRefused = false;
    cancel("doubt", "search");
    if (line) send(PING, DOUBT_ON_WAKING_MS);
    else search();
  }

  beat();
  addEventListener("online", () => isRefused || wake());
  addEventListener("offline", () => line && drop());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  search();
  return { send: (message) => send(message), wake };
}
