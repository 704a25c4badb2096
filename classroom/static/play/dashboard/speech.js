// Tells a screen reader what is new on the board, in a sentence now and then.

import { byId, findAll } from "../../ui/dom.js";

const QUIET_MS = 30_000;

const spoken = byId("spoken");
const news = () => findAll("#board [data-news]").map((one) => one.textContent.trim());
let told = news();
let toldAt = -Infinity;

/** @param {{ atOnce: boolean }} options */
export function speak({ atOnce }) {
  if (!atOnce && performance.now() - toldAt < QUIET_MS) return;
  const fresh = news().filter((line) => !told.includes(line));
  told = news();
  if (!fresh.length) return;
  spoken.replaceChildren(...fresh.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  toldAt = performance.now();
}
