// Turns taps into moves. Whether cards are alike is for the server to say.

import { dismissFeedback, isShowingFeedback, showFeedback } from "../play/feedback.js";
import { rescueFocus } from "../play/focus.js";
import { joinTable, mySeat, onAction, sendMove, toast } from "../play/table.js";
import { words } from "../play/words.js";
import { focusWork, openTask, showWork } from "../play/working.js";
import { byId } from "../ui/dom.js";
import { gather, sortByRank } from "./arranging.js";
import { tellPicked } from "./commentary.js";
import { letCardsBeDragged } from "./dragging.js";
import { withEffects } from "./effects.js";
import { listenToKeys } from "./keys.js";
import * as page from "./page.js";
import { picked, pickFrom, putBack, showPicked, toGive, toggle } from "./picking.js";

const unanswered = new Set();
let isStaying = false;

joinTable((update) => {
  withEffects(() => {
    update();
    showState();
    if (page.hasWork()) showWork();
  });
  showPicked();
  showFeedback();
});

// After a tap. It touches only what a tap can change, so that a slow device answers at once.
function refresh() {
  showPicked();
  rescueFocus();
}

// As classes, since a `:has()` on the whole table would be worked out again at every tap.
function showState() {
  const { classList } = byId("table");
  classList.toggle("has-maths", page.hasMaths());
  classList.toggle("has-work", page.hasWork());
  classList.toggle("has-nine", page.hasFullPile());
  classList.toggle("is-trading", page.phase() === "trading");
  classList.toggle("is-showing", page.phase() === "showing");
  byId("stop").ariaDisabled = String(page.phase() !== "trading" || lacksFullPile());
  const marks = byId("marks");
  marks.ariaLabel = marks.dataset.label?.replace("{}", String(page.pointsForAnswers())) ?? null;
  // The clock has to have looked at the new parts first.
  queueMicrotask(showPenalty);
  byId("total").textContent = String(page.total());
  byId("total").dataset.coming = String(page.pointsForAnswers());
  Object.assign(byId("progress"), { max: page.target(), value: page.total() });
  document.querySelector(`#outcome [data-player="${mySeat}"]`)?.classList.add("is-me");
}

const lacksFullPile = () => page.hasWork() && !page.hasFullPile();

function showPenalty() {
  const isBarred = page.isBarred();
  byId("table").classList.toggle("is-barred", isBarred);
  byId("offer").ariaDisabled = String(isBarred || page.phase() !== "trading");
}

/**
 * Resolves to whether the move was made. It is not made again while it is on its way.
 * @param {Move} data
 * @param {Element} button
 */
async function move(data, button) {
  const text = JSON.stringify(data);
  if (unanswered.has(text)) return false;
  unanswered.add(text);
  dismissFeedback();
  const given = page.cards().filter(({ value }) => data.cards?.includes(Number(value)));
  const refusal = await sendMove(data, [button, ...given]);
  unanswered.delete(text);
  if (refusal) toast(refusal.message);
  else if (page.hasWork()) focusWork();
  return !refusal && !isShowingFeedback();
}

/** @param {Element} button */
async function offer(button) {
  const handles = picked();
  if (!handles.length) return page.offered().length || toast(words(page.hasWork() ? "no-pile" : "none"));
  if (await move({ do: "offer", cards: handles.map(Number) }, button)) putBack(handles);
  refresh();
}

/** @param {HTMLButtonElement} seat */
function take(seat) {
  const count = Number(seat.dataset.count);
  if (!count) return toast(words("silent"));
  if (toGive().length < count) return toast(words("few"));
  move({ do: "take", offer: Number(seat.value), cards: toGive().slice(0, count).map(Number) }, seat);
}

/** @param {HTMLButtonElement} pile */
function pickPile(pile) {
  pickFrom(pile);
  tellPicked(picked().length);
}

function tidy() {
  if (!page.hasMaths()) return sortByRank();
  if (!picked().length) return toast(words("none"));
  gather(picked());
  putBack();
}

// Any touch or key shows that the pupil is there, but the table is told only when it has asked.
async function stay() {
  if (isStaying || document.getElementById("stay")?.hidden !== false) return;
  isStaying = true;
  await sendMove({ do: "stay" });
  isStaying = false;
}

/** @type {Parameters<typeof onAction>[0]} */
const actions = {
  pick: toggle,
  pile: pickPile,
  open: (card) => openTask(card.dataset.task),
  offer,
  take,
  tidy,
  stay,
  start: (button) => move({ do: "start" }, button),
  withdraw: (button) => move({ do: "withdraw" }, button),
  stop: (button) => (lacksFullPile() ? toast(words("not-nine")) : move({ do: "stop" }, button)),
  dismiss: dismissFeedback,
};
onAction(actions, refresh);
addEventListener("due", showPenalty);
addEventListener("pointerup", stay);
addEventListener("keyup", stay);
// The caret stays in the answer, where a digit is typed and takes no call.
byId("table").addEventListener("mousedown", (event) => {
  if (page.hasWork() && event.target.closest("[data-do]")) event.preventDefault();
});

letCardsBeDragged();
listenToKeys({
  onEscape() {
    if (isShowingFeedback()) dismissFeedback();
    else putBack();
    refresh();
  },
});
