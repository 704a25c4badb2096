// A connection to the table over plain HTTP, for where WebSockets are blocked.

const MESSAGES_AT_ONCE = 10;

/** @type {OpenTransport} */
export function openPolling(address, { onOpen, onMessage, onClose }) {
  const requests = new AbortController();
  const { signal } = requests;
  /** @type {string[]} */
  const outbox = [];
  let key = "";
  let isSending = false;

  /** @param {object} request */
  async function post(request) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(address("poll"), { method: "POST", headers, body: JSON.stringify(request), signal });
    const answer = await response.json();
    if (!response.ok || answer.closed) throw { code: answer.closed };
    return answer;
  }

  async function collect() {
    key = (await post({ type: "open" })).line;
    onOpen();
    for (let got = 0; ; ) {
      for (const message of (await post({ type: "collect", line: key, got })).messages) {
        got = message.n;
        if (!signal.aborted) onMessage(message);
      }
    }
  }

  // One request at a time, so that moves arrive in the order that they were made.
  async function flush() {
    isSending = true;
    while (outbox.length) await post({ type: "send", line: key, messages: outbox.splice(0, MESSAGES_AT_ONCE) });
    isSending = false;
  }

  /** @param {{ code?: number }} error */
  const fail = (error) => signal.aborted || onClose(error.code);
  collect().catch(fail);
  return {
    send(text) {
      outbox.push(text);
      if (!isSending) flush().catch(fail);
    },
    close: () => requests.abort(),
  };
}
