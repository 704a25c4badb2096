// Cards that move. The page is already as it should be; a card only seems to arrive.

/** @type {KeyframeAnimationOptions} */
const FLIGHT = { duration: 320, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)", fill: "backwards" };
const SHOUT = [
  { opacity: 0, scale: 0.3 },
  { opacity: 1, scale: 1, offset: 0.25 },
  { opacity: 1, scale: 1, offset: 0.85 },
  { opacity: 0, scale: 1.3 },
];
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Element} element */
export const boxOf = (element) => element.getBoundingClientRect();

/**
 * Where each element is now, to be given to `flyFrom` after the page has changed.
 * @param {HTMLButtonElement[]} elements
 */
export const boxesOf = (elements) => new Map(elements.map((one) => [one, boxOf(one)]));

/**
 * @param {DOMRect | undefined} from
 * @param {Element} element
 */
export function flyFrom(from, element, delay = 0) {
  if (reducedMotion.matches || !from) return;
  const start = stepBetween(boxOf(element), from);
  if (start) element.animate([start, { transform: "none" }], { ...FLIGHT, delay });
}

/**
 * A copy of the card flies off, and is gone.
 * @param {DOMRect} to
 * @param {HTMLElement} card
 */
export function flyCopyTo(to, card, delay = 0) {
  if (reducedMotion.matches) return;
  const from = boxOf(card);
  const copy = card.cloneNode(true);
  copy.ariaHidden = "true";
  copy.style.cssText = `position:fixed;z-index:9;pointer-events:none;top:${from.top}px;left:${from.left}px`;
  copy.style.setProperty("--card", `${from.width}px`);
  document.body.append(copy);
  const end = { ...stepBetween(from, to), opacity: 0.3 };
  copy.animate([{}, end], { ...FLIGHT, duration: 450, delay }).onfinish = () => copy.remove();
}

/**
 * @param {DOMRect} here
 * @param {DOMRect} there
 */
function stepBetween(here, there) {
  const x = there.left + there.width / 2 - (here.left + here.width / 2);
  const y = there.top + there.height / 2 - (here.top + here.height / 2);
  if (Math.abs(x) + Math.abs(y) < 2) return null;
  return { transform: `translate(${x}px, ${y}px) scale(${there.width / here.width})` };
}

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} duration
 */
export function animate(element, frames, duration, delay = 0) {
  if (!reducedMotion.matches) element.animate(frames, { duration, delay, easing: "ease-out" });
}

/**
 * Shows an element that is otherwise see-through, for a moment.
 * @param {Element} element
 */
export function shout(element, delay = 0) {
  animate(element, SHOUT, 1000, delay);
}
