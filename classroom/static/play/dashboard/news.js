// Asks the server what has changed on the board.

const TIMEOUT_MS = 8000;

/**
 * Gives null where the page is sent elsewhere, and throws where the network fails.
 * @param {string} seen
 * @param {AbortSignal} signal
 * @returns {Promise<BoardNews | null>}
 */
export async function newsSince(seen, signal) {
  const request = new AbortController();
  const stop = () => request.abort();
  signal.addEventListener("abort", stop);
  const timer = setTimeout(stop, TIMEOUT_MS);
  const headers = { "Kortlek-Seen": seen, "HX-Request": "true" };
  try {
    const answer = await fetch(location.pathname, { headers, signal: request.signal, cache: "no-store" });
    const elsewhere = answer.headers.get("HX-Redirect") ?? (answer.status === 404 && location.pathname);
    if (elsewhere) {
      location.assign(elsewhere);
      return null;
    }
    if (!answer.ok) throw new Error(answer.statusText);
    return await answer.json();
  } finally {
    clearTimeout(timer);
  }
}
