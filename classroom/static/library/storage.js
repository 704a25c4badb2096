// What outlives the page. Each entry has a key of its own, so two tabs never overwrite.

import { find } from "../ui/dom.js";

const { storage: ownName, owner } = find("[data-storage]").dataset;
/**
 * Where the browser's storage is barred or full, entries last as long as the page.
 * @type {Map<string, string>}
 */
const unstored = new Map();
let lastTime = 0;

// Ids sort in the order in which they were made.
export function newId() {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return `${lastTime}-${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
}

/**
 * Version 0.1.0 kept entries under ids alone, so they may be from the demo or another school.
 * @param {string} name
 */
export function takeLeftOver(name) {
  const storage = storageFor(name, owner);
  const left = storage.entries();
  for (const [id] of left) storage.remove(id);
  return left.map(([, value]) => value);
}

/** @param {string} name */
export function storageFor(name, scope = ownName) {
  const prefix = `kortlek ${scope} ${location.pathname} ${name} `;
  return {
    /**
     * @param {string} id
     * @param {unknown} value
     */
    set(id, value) {
      try {
        localStorage.setItem(prefix + id, JSON.stringify(value));
      } catch {
        unstored.set(prefix + id, JSON.stringify(value));
      }
    },
    /** @param {string} id */
    remove(id) {
      unstored.delete(prefix + id);
      browserStorage()?.removeItem(prefix + id);
    },
    entries() {
      return [...new Map([...Object.entries(browserStorage() ?? {}), ...unstored])]
        .filter(([key]) => key.startsWith(prefix))
        .sort(([one], [other]) => (one < other ? -1 : 1))
        .map(([key, json]) => [key.slice(prefix.length), JSON.parse(json)]);
    },
  };
}

function browserStorage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}
