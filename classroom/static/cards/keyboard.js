// The arrow keys move through the buttons of a hand.

const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function arrowKeysIn(hand) {
  addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    const isModified = event.altKey || event.shiftKey || event.metaKey;
    if (!step || isModified || hand.inert || event.target.closest("input, dialog")) return;
    const cards = [...hand.querySelectorAll("button")];
    const at = cards.indexOf(document.activeElement);
    cards.at(at < 0 ? 0 : (at + step) % cards.length)?.focus();
    event.preventDefault();
  });
}
