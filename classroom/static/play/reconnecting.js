// Keeps a connection to the table: notices when it is lost, and opens another. A socket is preferred.

import { openConnection, PING } from "./connection.js";
import { openPolling } from "./polling.js";
import { openSocket } from "./socket.js";

// Any message shows that the connection works, but the server needs messages from the page too.
const PING_AFTER_SILENCE_MS = 2500;
const PING_AT_LEAST_EVERY_MS = 7000;
// Without an answer in this time, another connection is tried beside the one that is open.
const SLOW_AFTER_MS = 1500;
const SLOW_ON_WAKING_MS = 250;
const LOST_AFTER_MS = 4000;
const RECONNECT_EVERY_MS = 2000;
const SOCKETS_HEAD_START_MS = 1000;
const SOCKET_AGAIN_MS = [2000, 5000, 15_000];
const FIRST_REFUSAL_CODE = 4400;

/**
 * `onConnected` is called for each new connection, whose first view is a snapshot.
 * @param {Address} address
 * @param {object} handlers
 * @param {() => void} handlers.onConnected
 * @param {(message: ServerMessage) => void} handlers.onMessage
 * @param {() => void} handlers.onDown
 * @param {(code: number) => void} handlers.onRefused
 */
export function keepConnected(address, { onConnected, onMessage, onDown, onRefused }) {
  /** @type {Set<Connection>} */
  const attempts = new Set();
  /** @type {Record<string, number>} */
  const timers = {};
  /** @type {Connection | null} */
  let connection = null;
  let isRefused = false;
  let received = 0;
  let sent = 0;
  let attempted = -Infinity;
  let socketsFailed = 0;

  /**
   * An earlier call with the same name stands.
   * @param {number} ms
   * @param {string} name
   * @param {() => void} action
   */
  function after(ms, name, action) {
    timers[name] ??= setTimeout(() => {
      delete timers[name];
      action();
    }, ms);
  }

  /** @param {...string} names */
  function cancel(...names) {
    for (const name of names) {
      clearTimeout(timers[name]);
      delete timers[name];
    }
  }

  /** @param {OpenTransport} open */
  const attempt = (open) => attempts.add(openConnection(open, address, { onConfirmed, onMessage: receive, onEnd }));

  function reconnect() {
    cancel("reconnect");
    attempted = performance.now();
    attempt(openSocket);
    after(SOCKETS_HEAD_START_MS, "poll", () => attempt(openPolling));
    after(RECONNECT_EVERY_MS, "reconnect", reconnect);
  }

  function stopReconnecting() {
    cancel("reconnect", "poll", "slow", "lost");
    for (const other of attempts) other.close();
    attempts.clear();
  }

  /** @param {Connection} confirmed */
  function onConfirmed(confirmed) {
    attempts.delete(confirmed);
    stopReconnecting();
    cancel("socket");
    connection?.close();
    connection = confirmed;
    if (connection.open === openSocket) socketsFailed = 0;
    else trySocketLater();
    onConnected();
  }

  function trySocketLater() {
    after(SOCKET_AGAIN_MS[Math.min(socketsFailed++, SOCKET_AGAIN_MS.length - 1)], "socket", () => {
      attempt(openSocket);
      trySocketLater();
    });
  }

  /** @param {ServerMessage} message */
  function receive(message) {
    received = performance.now();
    // The connection was only slow. Attempts that are under way may still replace it.
    cancel("reconnect", "poll", "slow", "lost");
    onMessage(message);
  }

  /** @param {Connection} ended */
  function onEnd(ended, code = 0) {
    attempts.delete(ended);
    if (code >= FIRST_REFUSAL_CODE) {
      isRefused = true;
      stopReconnecting();
      disconnect();
      onRefused(code);
    } else if (ended === connection) {
      drop();
    } else if (ended.open === openSocket && timers.poll) {
      cancel("poll");
      attempt(openPolling);
    }
  }

  function disconnect() {
    cancel("slow", "lost", "socket");
    connection?.close();
    connection = null;
  }

  function drop() {
    disconnect();
    onDown();
    after(Math.max(attempted + RECONNECT_EVERY_MS - performance.now(), 0), "reconnect", reconnect);
  }

  /**
   * A tablet that has slept has a socket that looks open. Only a missing answer shows that it is not.
   * @param {ClientMessage} message
   */
  function send(message, slowAfter = SLOW_AFTER_MS) {
    if (!connection) return;
    sent = performance.now();
    connection.send(message);
    if (!timers.reconnect) after(slowAfter, "slow", reconnect);
    after(LOST_AFTER_MS, "lost", drop);
  }

  function heartbeat() {
    const due = () => Math.min(Math.max(received, sent) + PING_AFTER_SILENCE_MS, sent + PING_AT_LEAST_EVERY_MS);
    if (due() <= performance.now()) send(PING);
    setTimeout(heartbeat, connection ? due() - performance.now() : PING_AFTER_SILENCE_MS);
  }

  function wake() {
    isRefused = false;
    cancel("slow", "reconnect");
    if (connection) send(PING, SLOW_ON_WAKING_MS);
    else reconnect();
  }

  heartbeat();
  addEventListener("online", () => isRefused || wake());
  addEventListener("offline", () => connection && drop());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  reconnect();
  return { send, wake };
}
