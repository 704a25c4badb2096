// Text in a field with `data-keeps` comes back after a reload, a crash or a closed tab.

import { findAll } from "../ui/dom.js";
import { newId, storageFor, takeLeftOver } from "./storage.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

const page = newId();

export const keptFields = () => /** @type {Field[]} */ (findAll("[data-keeps]"));

/** @param {Field} field */
const nameOf = (field) => field.dataset.keeps ?? "";

/**
 * @param {string} name
 * @param {string} text
 */
export function keep(name, text, id = page) {
  if (text.trim()) storageFor(name).set(id, text);
  else storageFor(name).remove(id);
}

/**
 * @param {Field} field
 * @param {string} text
 */
export function write(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {Field} field */
export function restore(field) {
  const storage = storageFor(nameOf(field));
  const left = storage.entries();
  const texts = [...takeLeftOver(nameOf(field)), ...left.map(([, text]) => text)];
  if (!texts.length) return;
  // Two tabs may have kept the same line, but a worksheet's own repeats stay.
  /** @type {string[][]} */
  const kept = texts.map((text) => text.trim().split("\n"));
  const lines = kept.flatMap((own, at) => own.filter((line) => !kept.slice(0, at).flat().includes(line)));
  for (const [id] of left) storage.remove(id);
  write(field, field instanceof HTMLTextAreaElement ? lines.join("\n") : lines[lines.length - 1]);
}

addEventListener("input", ({ target }) => {
  const field = keptFields().find((each) => each === target);
  if (field) keep(nameOf(field), field.value);
});

// Another tab took this one's text along when it opened, and may delete it.
addEventListener("pagehide", () => {
  for (const field of keptFields()) keep(nameOf(field), field.value);
});
