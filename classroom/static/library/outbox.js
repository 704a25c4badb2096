// Edits wait here, in order, until the server has taken or refused them.

import { find } from "../ui/dom.js";
import { timeout } from "../ui/timeout.js";
import { newId, storageFor } from "./storage.js";

/** @typedef {{ status: number, text: string }} Answer */

const RETRY_MS = 2000;
const TIMEOUT_MS = 90_000;
const waiting = storageFor("edit");
const { csrfCookie, teacher = "", storage: deck = "" } = find("[data-csrf-cookie]").dataset;

// Not the page's own token, which stops working when the teacher signs in again.
function csrfToken() {
  const cookies = document.cookie.split("; ").map((cookie) => cookie.split("="));
  return cookies.find(([name]) => name === csrfCookie)?.[1] ?? "";
}

/**
 * The header makes the server answer with parts of the page, and name a redirect.
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<Answer>}
 */
export async function ask(url, options = {}) {
  const response = await fetch(url, {
    ...options,
    headers: {
      "HX-Request": "true",
      "X-CSRFToken": csrfToken(),
      "Kortlek-Teacher": teacher,
      "Kortlek-Deck": deck,
    },
    signal: timeout(TIMEOUT_MS),
  });
  const signedOut = response.status === 403 || response.headers.has("HX-Redirect");
  return { status: signedOut ? 403 : response.status, text: await response.text() };
}

/**
 * `on` is told of each edit: sending, and then saved, refused or delayed.
 * @param {string} url
 * @param {object} on
 * @param {(edit: DeckEdit) => void} on.sending
 * @param {(answer: Answer) => void} on.saved
 * @param {(answer: Answer, edit: DeckEdit) => void} on.refused
 * @param {(answer: Answer) => void} on.delayed
 */
export function openOutbox(url, on) {
  let isSending = false;

  /**
   * @param {string} token
   * @param {DeckEdit} edit
   */
  async function deliver(token, edit) {
    const body = new URLSearchParams({ ...edit, token });
    const answer = await ask(url, { method: "POST", body }).catch(() => ({ status: 0, text: "" }));
    if ([0, 403, 408, 429, 502, 503, 504].includes(answer.status)) {
      on.delayed(answer);
      return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    if (answer.status === 200) on.saved(answer);
    else on.refused(answer, edit);
    waiting.remove(token);
  }

  async function flush() {
    if (isSending) return;
    isSending = true;
    try {
      let last = "";
      for (let [next] = waiting.entries(); next; [next] = waiting.entries()) {
        const [token, edit] = next;
        if (token !== last) on.sending(edit);
        last = token;
        await deliver(token, edit);
      }
    } finally {
      isSending = false;
    }
  }

  flush();
  return {
    /** @param {DeckEdit} edit */
    send(edit) {
      waiting.set(newId(), edit);
      flush();
    },
    isIdle: () => !isSending,
  };
}
