// The arrow keys move through a row of buttons: the hand, or the answers to a question.

/** @type {Record<string, number>} */
export const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** @type {Record<string, number>} */
const ENDS = { Home: 0, End: -1 };
// These use the arrow keys themselves.
const OWN_ARROWS = "input, dialog, [tabindex='0']";

/**
 * `currentRow()` gives the buttons, and `entry()` the one to begin at, if it is among them.
 * @param {() => HTMLElement[]} currentRow
 * @param {() => HTMLElement | undefined} entry
 */
export function arrowKeysIn(currentRow, entry) {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isModified = event.altKey || event.shiftKey || event.metaKey;
    if (!(key in STEPS || key in ENDS) || isModified || target.closest(OWN_ARROWS)) return;
    const row = currentRow();
    const at = row.indexOf(target);
    // Outside the row, up and down scroll a page that has been zoomed.
    if (!row.length || (at < 0 && key !== "ArrowLeft" && key !== "ArrowRight")) return;
    const index = at < 0 ? Math.max(row.indexOf(entry() ?? row[0]), 0) : (ENDS[key] ?? at + STEPS[key]);
    row.at(index % row.length)?.focus();
    event.preventDefault();
  });
}
