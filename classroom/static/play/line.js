// One try at reaching the table, over either transport.

const PROVEN_WITHIN_MS = 6000;
export const PING = { type: "ping" };

// A filter may let a socket open and then swallow its messages. So a line counts, and passes on
// what it has been sent, only once a ping has been answered.
export function tryLine(open, address, { onProven, onMessage, onEnd }) {
  const giveUp = setTimeout(end, PROVEN_WITHIN_MS);
  let early = [];
  let got = 0;
  let transport;

  const line = {
    open,
    send: (message) => transport.send(JSON.stringify(message)),
    close() {
      clearTimeout(giveUp);
      transport?.close();
    },
  };

  function end(code) {
    line.close();
    onEnd(line, code);
  }

  function receive(message) {
    if (message.n <= got) return;
    // A view holds only what has changed, so after a gap a new snapshot is needed.
    if (message.n !== ++got) return end();
    if (!early) return onMessage(message);
    early.push(message);
    if (message.type !== "pong") return;
    const held = early;
    early = null;
    clearTimeout(giveUp);
    onProven(line);
    held.forEach(onMessage);
  }

  try {
    transport = open(address, { onOpen: () => line.send(PING), onMessage: receive, onClose: end });
  } catch {
    // A browser's policy can forbid sockets outright.
    queueMicrotask(end);
  }
  return line;
}
