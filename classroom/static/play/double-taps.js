// A double tap, a double click or a key that is held down presses once, on every control.
// The second half is dropped wherever it lands, since the first may have changed what lies there.

const DOUBLE_TAP_MS = 400;
// A tap that comes this soon after the table's answer was begun without having seen it.
const REACTION_MS = 250;
const READING_MS = 800;
const NEAR_PX = 30;
const CONTROLS = "button, a, summary, [data-do]";
// Within one of these, quick presses are meant: "100" on the keypad, or a card's second tap.
const QUICK = ".keypad, .letters, .hand";

/**
 * @typedef {object} Press
 * @property {Element} control
 * @property {Element | null} group
 * @property {{ x: number, y: number } | null} point
 * @property {string | null} key
 * @property {number} until
 * @property {boolean} [isWaiting]
 */

/** @type {Press | null} */
let last = null;
let lastKey = "";

/**
 * The last press has sent a move. It lasts until the pupil can have seen the answer.
 * @param {Promise<unknown>} answered
 */
export async function pressLastsUntil(answered) {
  const press = last;
  if (!press) return;
  Object.assign(press, { isWaiting: true, group: null });
  await answered;
  press.isWaiting = false;
  prolong(press, REACTION_MS);
}

// Feedback has opened, and the tap or key that made the play must not close it unread.
export const giveTimeToRead = () => last && prolong(last, READING_MS);

/**
 * @param {Press} press
 * @param {number} ms
 */
function prolong(press, ms) {
  press.until = Math.max(press.until, performance.now() + ms);
}

/**
 * @param {UIEvent} event
 * @param {boolean} isSameSpot
 */
function isSecond({ target, timeStamp }, isSameSpot) {
  if (!last || (last.group && last.group === target.closest(QUICK))) return false;
  const isSameControl = target.closest(CONTROLS) === last.control;
  if (isSameControl && last.isWaiting) return true;
  return (isSameControl || isSameSpot) && timeStamp < last.until;
}

/** @param {{ x: number, y: number }} point */
const isNear = ({ x, y }) => !!last?.point && Math.hypot(x - last.point.x, y - last.point.y) < NEAR_PX;
const isSameKey = () => !!last?.key && last.key === lastKey;

/** @param {Event} event */
function drop(event) {
  // A cancelled pointerdown would have no mousedown, which is what moves the focus.
  if (event.type !== "pointerdown") event.preventDefault();
  event.stopPropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A click from the keyboard has no `detail`.
  const point = event.detail ? { x: event.x, y: event.y } : null;
  if (isSecond(event, point ? isNear(point) : isSameKey())) return drop(event);
  const control = event.target.closest(CONTROLS);
  const until = event.timeStamp + DOUBLE_TAP_MS;
  last = control && { control, group: control.closest(QUICK), point, key: point ? null : lastKey, until };
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  lastKey = event.key;
  const isHeld = event.repeat && (isSameKey() || ["Enter", "Escape"].includes(event.key));
  if (isHeld || (isSameKey() && isSecond(event, true))) drop(event);
  else if (!isSameKey()) last = null;
}

/** @param {MouseEvent} event */
const onPress = (event) => isSecond(event, isNear(event)) && drop(event);

const FIRST = { capture: true };
addEventListener("pointerdown", onPress, FIRST);
addEventListener("mousedown", onPress, FIRST);
addEventListener("click", onClick, FIRST);
addEventListener("keydown", onKey, FIRST);
addEventListener("input", () => (last = null), FIRST);
