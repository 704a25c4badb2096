// When the control that had the focus leaves the board, the nearest one like it takes over.

import { byId, findAll } from "../../ui/dom.js";

const board = byId("board");
/** @type {{ id: string, spot?: string, region: string } | null} */
let last = null;

addEventListener("focusin", ({ target }) => {
  if (target.closest("dialog")) return;
  const region = target.closest("#board [tabindex='-1']");
  last = region && { id: target.id, spot: target.dataset.spot, region: region.id };
});
// Whoever has pressed somewhere else has let go of the focus.
addEventListener("pointerdown", ({ target }) => {
  if (!target.closest("dialog")) last = null;
});
// The control that opened a menu may be gone by the time that it closes.
addEventListener("close", keepFocus, { capture: true });

export function keepFocus() {
  const active = document.activeElement ?? document.body;
  const isLost = active === document.body || !isUsable(active);
  if (!last || !isLost || document.querySelector("dialog[open]")) return;
  const candidates = [
    document.getElementById(last.id),
    findAll(`[data-spot="${last.spot}"]`, board).pop(),
    document.getElementById(last.region),
    byId("toolbar"),
  ];
  candidates.find((element) => element && isUsable(element))?.focus({ preventScroll: true });
}

/** @param {Element} element */
const isUsable = (element) => !element.matches(":disabled") && element.getClientRects().length > 0;
