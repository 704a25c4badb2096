// A socket that notices when it has died, and comes back by itself.

const PING_EVERY_MS = 4000;
const ANSWER_WITHIN_MS = 4000;
const RETRY_MS = [200, 500, 1000, 2000];
const FIRST_REFUSAL_CODE = 4400;

export function connect(url, { onMessage, onDown, onRefused }) {
  let socket, watchdog, retry;
  let failures = 0;

  function open() {
    clearTimeout(retry);
    socket = new WebSocket(url);
    expectAnswer();
    socket.onmessage = ({ data }) => {
      stopWaiting();
      failures = 0;
      onMessage(JSON.parse(data));
    };
    socket.onclose = ({ code }) => (code >= FIRST_REFUSAL_CODE ? giveUp(code) : drop());
  }

  function abandon() {
    stopWaiting();
    socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function drop() {
    abandon();
    onDown();
    retry = setTimeout(open, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  }

  function giveUp(code) {
    abandon();
    onRefused(code);
  }

  // A tablet that has slept has a socket that looks open. Only silence gives it away.
  function expectAnswer() {
    watchdog ??= setTimeout(drop, ANSWER_WITHIN_MS);
  }

  function stopWaiting() {
    clearTimeout(watchdog);
    watchdog = null;
  }

  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    expectAnswer();
  }

  const ping = () => send({ type: "ping" });
  const wake = () => (socket ? ping() : open());
  setInterval(ping, PING_EVERY_MS);
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  open();
  return send;
}
