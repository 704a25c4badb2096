// Drags a pupil to another table. Pointer events, since a tablet has no native drag and drop.

import { byId, find } from "../../ui/dom.js";

const EDGE_PX = 70;
const SCROLL_PX = 12;

const board = byId("board");

board.addEventListener("pointerdown", (event) => {
  const grip = event.target.closest("[data-moves]");
  if (!grip || !event.isPrimary || event.button) return;
  event.preventDefault();
  drag(grip, event);
});

/**
 * @param {HTMLElement} grip
 * @param {PointerEvent} start
 */
function drag(grip, start) {
  const from = grip.closest("[data-drop]");
  const ghost = find("bdi", grip.parentElement).cloneNode(true);
  const listening = new AbortController();
  const { signal } = listening;
  let pointer = start;
  /** @type {HTMLElement | null | undefined} */
  let over = null;

  /** @param {PointerEvent} event */
  function follow(event) {
    pointer = event;
    ghost.style.translate = `${pointer.clientX}px ${pointer.clientY}px`;
    over?.classList.remove("is-over");
    over = document.elementFromPoint(pointer.clientX, pointer.clientY)?.closest("[data-drop]");
    if (over === from) over = null;
    over?.classList.add("is-over");
  }

  function scrollAtEdges() {
    if (signal.aborted) return;
    const direction = Number(pointer.clientY > innerHeight - EDGE_PX) - Number(pointer.clientY < EDGE_PX);
    if (direction && pointer !== start) {
      scrollBy(0, direction * SCROLL_PX);
      follow(pointer);
    }
    requestAnimationFrame(scrollAtEdges);
  }

  /** @param {PointerEvent} event */
  function drop({ type }) {
    listening.abort();
    ghost.remove();
    over?.classList.remove("is-over");
    if (type !== "pointerup" || !over || !grip.dataset.moves) return;
    htmx.ajax("POST", grip.dataset.moves, { source: board, target: "#toast", values: { to: over.dataset.drop } });
  }

  ghost.className = "ghost";
  document.body.append(ghost);
  follow(start);
  scrollAtEdges();
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", drop, { signal });
  addEventListener("pointercancel", drop, { signal });
}
