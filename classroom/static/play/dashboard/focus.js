// When the control that had the focus leaves the board, the nearest one like it takes over.

const board = document.getElementById("board");
let last = null;

addEventListener("focusin", ({ target }) => {
  if (target.closest("dialog")) return;
  const region = target.closest("#board [tabindex='-1']");
  last = region && { id: target.id, spot: target.dataset.spot, region: region.id };
});
// Whoever has pressed somewhere else has let go of the focus.
addEventListener("pointerdown", ({ target }) => target.closest("dialog") || (last = null));
// The control that opened a menu may be gone by the time that it closes.
addEventListener("close", keepFocus, { capture: true });

export function keepFocus() {
  const active = document.activeElement;
  const isLost = active === document.body || active.disabled || !isShown(active);
  if (!last || !isLost || document.querySelector("dialog[open]")) return;
  const heirs = [
    document.getElementById(last.id),
    [...board.querySelectorAll(`[data-spot="${last.spot}"]`)].pop(),
    document.getElementById(last.region),
    document.getElementById("toolbar"),
  ];
  const heir = heirs.find((element) => element && !element.disabled && isShown(element));
  heir.focus({ preventScroll: true });
}

const isShown = (element) => element.getClientRects().length > 0;
