// Text in a field with `data-keeps` comes back after a reload, a crash or a closed tab.
import { newId, storageFor, takeLeftOver } from "./storage.js";

const page = newId();

export function keep(name, text, id = page) {
  if (text.trim()) storageFor(name).set(id, text);
  else storageFor(name).remove(id);
}

export function write(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export function restore(field) {
  const storage = storageFor(field.dataset.keeps);
  const left = storage.entries();
  const texts = [...takeLeftOver(field.dataset.keeps), ...left.map(([, text]) => text)];
  if (!texts.length) return;
  const lines = [...new Set(texts.flatMap((text) => text.trim().split("\n")))];
  for (const [id] of left) storage.remove(id);
  write(field, field instanceof HTMLTextAreaElement ? lines.join("\n") : lines.at(-1));
}

addEventListener("input", ({ target }) => {
  if (target.dataset.keeps) keep(target.dataset.keeps, target.value);
});

// Another tab took this one's text along when it opened, and may delete it.
addEventListener("pagehide", () => {
  for (const field of document.querySelectorAll("[data-keeps]")) keep(field.dataset.keeps, field.value);
});
