// What a pupil has written on cards is kept in this tab, so that it outlasts a reload.

import { byId } from "../ui/dom.js";
import { mySeat } from "./table.js";

// The next pupil on a shared device may sit at the same table.
const owner = `${location.pathname} ${mySeat}`;

/**
 * A task's key alone would be that of another card in the table's next match.
 * @param {string} key That of the task that the panel shows.
 */
export const cardShown = (key) => `${key} ${byId("expression").textContent}`;

/**
 * What another seat has left under the name is dropped.
 * @template T
 * @param {string} name
 * @returns {{ kept: Record<string, T>, save: () => void }}
 */
export function keptInTab(name) {
  const stored = JSON.parse(sessionStorage.getItem(name) ?? "null");
  if (stored?.owner !== owner) sessionStorage.removeItem(name);
  const kept = stored?.owner === owner ? stored.kept : {};
  return { kept, save: () => sessionStorage.setItem(name, JSON.stringify({ owner, kept })) };
}
