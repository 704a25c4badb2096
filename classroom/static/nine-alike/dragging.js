// A card is dragged to a new place by finger, pen or mouse.

import { boxOf } from "../cards/motion.js";
import { moveTo } from "./arranging.js";
import { hand } from "./page.js";

// A hurried tap slides a little, and must still be a tap.
const SLACK_PX = 14;

export function letCardsBeDragged() {
  /** @type {{ card: HTMLElement, pointerId: number, x: number, y: number, hasMoved: boolean } | null} */
  let drag = null;
  let wasDragged = false;

  hand.addEventListener("pointerdown", ({ target, pointerId, x, y, button }) => {
    const card = target.closest(".held");
    wasDragged = false;
    if (card && !button && !drag) drag = { card, pointerId, x, y, hasMoved: false };
  });

  addEventListener("pointermove", ({ pointerId, x, y }) => {
    if (drag?.pointerId !== pointerId) return;
    drag.hasMoved ||= Math.hypot(x - drag.x, y - drag.y) > SLACK_PX;
    if (!drag.hasMoved) return;
    drag.card.classList.add("is-dragged");
    drag.card.style.transform = `translate(${x - drag.x}px, ${y - drag.y}px)`;
  });

  /** @param {PointerEvent} event */
  function drop({ type, pointerId, x, y }) {
    if (drag?.pointerId !== pointerId) return;
    const { card, hasMoved } = drag;
    drag = null;
    wasDragged = hasMoved;
    card.classList.remove("is-dragged");
    card.style.transform = "";
    if (hasMoved && type === "pointerup") moveTo(card, nearestPlace(x, y));
  }
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", drop);

  // A mouse clicks at the end of a drag. A click from the keyboard has no `detail`.
  hand.addEventListener("click", (event) => wasDragged && event.detail && event.stopPropagation());
}

/**
 * @param {number} x
 * @param {number} y
 */
function nearestPlace(x, y) {
  const distances = [...hand.children]
    .map(boxOf)
    .map((box) => Math.hypot(box.left + box.width / 2 - x, box.top + box.height / 2 - y));
  return distances.indexOf(Math.min(...distances));
}
