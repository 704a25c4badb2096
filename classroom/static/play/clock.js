// Countdowns. They run on the table's time, so a device's own clock may be wrong.

const SHORT_MS = 10_000;
let zero = 0;

export function setTime(tableMs) {
  zero = performance.now() - tableMs;
  tick();
}

function tick() {
  const now = performance.now() - zero;
  for (const element of document.querySelectorAll("[data-from]")) {
    element.hidden = now < element.dataset.from;
  }
  for (const element of document.querySelectorAll("[data-until]")) {
    showTimeLeft(element, Math.max(element.dataset.until - now, 0));
  }
}

function showTimeLeft(element, ms) {
  const seconds = Math.ceil(ms / 1000);
  const whole = element.dataset.of;
  const minutes = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const text = whole ? String(seconds) : minutes;
  if (element.textContent !== text) element.textContent = text;
  if (whole) element.style.setProperty("--left", ms / whole);
  element.classList.toggle("is-short", ms < Math.min(SHORT_MS, (whole ?? Infinity) / 3));
}

setInterval(tick, 200);
