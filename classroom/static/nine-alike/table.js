// Turns taps into moves. Whether cards are alike is for the server to say.

import { dismissFeedback, isShowingFeedback, showFeedback } from "../play/feedback.js";
import { joinTable, mySeat, onAction, toast } from "../play/table.js";
import { gather, sortByRank } from "./arranging.js";
import { letCardsBeDragged } from "./dragging.js";
import { withEffects } from "./effects.js";
import { listenToKeys } from "./keys.js";
import * as page from "./page.js";
import { picked, putBack, showPicked, toGive, toggle } from "./picking.js";
import { toggleSound } from "./sound.js";

const words = document.getElementById("offer").dataset;
const unanswered = new Set();

const send = joinTable((update) => {
  withEffects(update);
  refresh();
});

function refresh() {
  showPicked();
  showFeedback();
  document.getElementById("total").textContent = page.total();
  Object.assign(document.getElementById("progress"), { max: page.target(), value: page.total() });
  document.querySelector(`#outcome [data-player="${mySeat}"]`)?.classList.add("is-me");
}

// Resolves to whether the move was made. A double tap is sent once.
async function move(data) {
  const text = JSON.stringify(data);
  if (unanswered.has(text)) return false;
  unanswered.add(text);
  if (data.do !== "stay") dismissFeedback();
  const refusal = await send(data);
  unanswered.delete(text);
  if (refusal) toast(refusal.message);
  return !refusal && !isShowingFeedback();
}

async function offer() {
  const handles = picked();
  if (!handles.length) return page.offered().length || toast(words.none);
  if (await move({ do: "offer", cards: handles.map(Number) })) putBack(handles);
  refresh();
}

function take(seat) {
  const count = Number(seat.dataset.count);
  if (!count) return toast(words.silent);
  if (toGive().length < count) return toast(words.few);
  move({ do: "take", offer: Number(seat.value), cards: toGive().slice(0, count).map(Number) });
}

function tidy() {
  if (!page.hasMaths()) return sortByRank();
  if (!picked().length) return toast(words.none);
  gather(picked());
  putBack();
}

// Any touch or key shows that the pupil is there, but the table is told only when it has asked.
function stay() {
  if (document.getElementById("stay")?.hidden === false) move({ do: "stay" });
}

onAction({
  pick: toggle,
  offer,
  take,
  tidy,
  stay,
  start: () => move({ do: "start" }),
  withdraw: () => move({ do: "withdraw" }),
  stop: () => move({ do: "stop" }),
  dismiss: dismissFeedback,
  sound: toggleSound,
});
addEventListener("click", ({ target }) => target.closest("[data-do]") && refresh());
addEventListener("pointerup", stay);
addEventListener("keyup", stay);

letCardsBeDragged();
listenToKeys({
  onEscape() {
    if (isShowingFeedback()) dismissFeedback();
    else putBack();
    showPicked();
  },
});
