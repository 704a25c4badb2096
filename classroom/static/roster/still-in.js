// On a shared device: tells the server that the page is open, and leaves it when its login is over.

import { find } from "../ui/dom.js";

const EVERY_MS = 60_000;
const { content: login, dataset } = find('meta[name="shared-login"]', document, HTMLMetaElement);
let isUsed = false;

async function ask() {
  const answer = await fetch(dataset.url + (isUsed ? "?used" : "")).catch(() => null);
  // Without a network the page stays, with what was typed in it.
  if (!answer?.ok) return;
  isUsed = false;
  if ((await answer.text()) !== login) location.replace(location.pathname + location.search);
}

for (const type of ["pointerdown", "keydown", "wheel"]) {
  addEventListener(type, () => (isUsed = true), { capture: true, passive: true });
}
setInterval(ask, EVERY_MS);
document.addEventListener("visibilitychange", () => document.hidden || ask());
