// One connection to the table, over either transport.

const CONFIRM_WITHIN_MS = 6000;
/** @type {ClientMessage} */
export const PING = { type: "ping" };

/**
 * A filter may let a socket open and then swallow its messages. So a connection counts, and passes
 * on what it has been sent, only once a ping has been answered.
 * @param {OpenTransport} open
 * @param {Address} address
 * @param {object} handlers
 * @param {(connection: Connection) => void} handlers.onConfirmed
 * @param {(message: ServerMessage) => void} handlers.onMessage
 * @param {(connection: Connection, code?: number) => void} handlers.onEnd
 */
export function openConnection(open, address, { onConfirmed, onMessage, onEnd }) {
  const timeout = setTimeout(end, CONFIRM_WITHIN_MS);
  /** @type {ServerMessage[] | null} */
  let early = [];
  let got = 0;
  /** @type {Transport | undefined} */
  let transport;

  /** @type {Connection} */
  const connection = {
    open,
    send: (message) => transport?.send(JSON.stringify(message)),
    close() {
      clearTimeout(timeout);
      transport?.close();
    },
  };

  /** @param {number} [code] */
  function end(code) {
    connection.close();
    onEnd(connection, code);
  }

  /** @param {ServerMessage} message */
  function receive(message) {
    if (message.n <= got) return;
    // A view holds only what has changed, so after a gap a new snapshot is needed.
    if (message.n !== ++got) return end();
    if (!early) return onMessage(message);
    early.push(message);
    if (message.type !== "pong") return;
    const buffered = early;
    early = null;
    clearTimeout(timeout);
    onConfirmed(connection);
    buffered.forEach(onMessage);
  }

  try {
    transport = open(address, { onOpen: () => connection.send(PING), onMessage: receive, onClose: end });
  } catch {
    // A browser's policy can forbid sockets outright.
    queueMicrotask(end);
  }
  return connection;
}
