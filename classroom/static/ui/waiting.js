// Says what the page is waiting for, and when the server did not answer.

import { byId } from "./dom.js";

const BUSY_AT_MOST_MS = 20_000;
const READING_MS = 10_000;
const bulletin = byId("bulletin");
let fading = 0;

export function say(name = "", lasts = 0) {
  clearTimeout(fading);
  bulletin.dataset.says = name;
  bulletin.textContent = bulletin.dataset[name] ?? "";
  if (lasts) fading = setTimeout(say, lasts);
}

const saysFailure = () => ["offline", "failed"].includes(bulletin.dataset.says ?? "");

/** @param {Element} control */
function showSlowPage(control) {
  control.setAttribute("aria-busy", "true");
  say("working", BUSY_AT_MOST_MS);
  setTimeout(() => control.removeAttribute("aria-busy"), BUSY_AT_MOST_MS);
}

/**
 * Fetched, since a page is never told when a download of the browser's own has ended.
 * @param {Element} control
 * @param {string} url
 */
async function download(control, url) {
  control.setAttribute("aria-busy", "true");
  say("downloading");
  try {
    const answer = await fetch(url);
    const name = fileName(answer.headers.get("Content-Disposition") ?? "");
    // Anything but a file is a page that says what is wrong.
    if (!name) return location.assign(url);
    const link = document.createElement("a");
    Object.assign(link, { href: URL.createObjectURL(await answer.blob()), download: name }).click();
    say("downloaded", READING_MS);
  } catch {
    say("offline");
  } finally {
    control.removeAttribute("aria-busy");
  }
}

/** @param {string} disposition */
function fileName(disposition) {
  const encoded = disposition.match(/filename\*=utf-8''([^;]+)/i)?.[1];
  return encoded ? decodeURIComponent(encoded) : disposition.match(/filename="(.+)"/)?.[1];
}

/**
 * While one is on its way, an impatient second tap does nothing.
 * @param {Event} event
 * @param {HTMLElement} source
 * @param {Element} control
 * @param {() => string} url
 */
function begin(event, source, control, url) {
  if (event.defaultPrevented) return;
  if (source.matches("[aria-busy]") || source.querySelector("[aria-busy]")) {
    event.preventDefault();
  } else if ("downloads" in source.dataset) {
    event.preventDefault();
    download(control, url());
  } else {
    showSlowPage(control);
  }
}

const SLOW = ":is([data-takes-time], [data-downloads])";

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(submitter instanceof HTMLButtonElement) || !form.matches(SLOW)) return;
  begin(event, form, submitter, () => {
    const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    query.set(submitter.name, submitter.value);
    return `${location.pathname}?${query}`;
  });
});

addEventListener("click", (event) => {
  const link = event.target.closest(`a${SLOW}`);
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (link instanceof HTMLAnchorElement && !opensElsewhere) begin(event, link, link, () => link.href);
});

// What a user asked htmx for. A part of a page that says so itself has data-own-errors.
for (const name of /** @type {const} */ (["htmx:sendError", "htmx:timeout", "htmx:responseError"])) {
  const text = name === "htmx:responseError" ? "failed" : "offline";
  addEventListener(name, ({ target, detail }) => {
    if (detail.requestConfig.triggeringEvent && !target.closest("[data-own-errors]")) say(text);
  });
}

addEventListener("htmx:beforeRequest", ({ target }) => target.matches(SLOW) && say("working"));

addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (detail.successful && (saysFailure() || target.matches(SLOW))) say();
});

// A failure stays for as long as it takes to read it.
addEventListener("pointerdown", () => saysFailure() && say());
addEventListener("keydown", ({ key }) => key === "Escape" && saysFailure() && say());
