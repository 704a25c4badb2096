// Ties the panel for working cards out to the hand and the turn, and rewards being right.

import { animate, boxOf, shout } from "../cards/motion.js";
import { announce } from "../play/announcer.js";
import { enterHandAt } from "../play/focus.js";
import { spoken, words } from "../play/words.js";
import { focusWork, openTask, POP, preferTasks, SHAKE, showWork, suggestTask } from "../play/working.js";
import { byId, find, findAll } from "../ui/dom.js";
import { cardsInHand, choice, isMyTurn } from "./choice.js";

const SUITS = ["spades", "hearts", "diamonds", "clubs"];
const STARS_IN_A_BURST = 10;
const table = byId("table");
const hand = find(".hand");

const look = () => ({
  tasks: new Map(cardsInHand().map((card) => [card, card.dataset.task])),
  isMine: isMyTurn(),
  isExtra: document.body.classList.contains("is-my-extra"),
});
/** @type {ReturnType<typeof look> | undefined} */
let before;
let playedInTurn = 1;

/** By suit, or as eights. Which cards are equal to the top card is for the pupil to see. */
function cardsThatFollow() {
  const top = find(".top .card").classList;
  const suit = document.querySelector(".named")?.dataset.suit ?? SUITS.find((one) => top.contains(one));
  return cardsInHand().filter((card) => card.querySelector(`.card.${suit}, [data-rank="8"]`));
}

const nextToFollow = () => cardsThatFollow().find((card) => card.dataset.task)?.dataset.task;
preferTasks(nextToFollow);

addEventListener("shown", () => {
  const now = look();
  if (now.isMine && (!before?.isMine || now.tasks.size < before.tasks.size)) {
    const ready = cardsThatFollow().filter((card) => !card.dataset.task);
    const card = ready.find((one) => one.matches(".earns")) ?? ready[0];
    if (card) enterHandAt(card);
  }
  showWork();
  if (before) followTheHand(before, now);
  before = now;
});

function fitHand() {
  hand.style.setProperty("--cards", String(hand.children.length));
  hand.classList.remove("is-crowded");
  // Not `scrollHeight`, which counts cards that are in flight.
  const last = hand.lastElementChild;
  hand.classList.toggle("is-crowded", !!last && boxOf(last).bottom + hand.scrollTop > boxOf(hand).bottom);
}
addEventListener("updated", fitHand);
new ResizeObserver(fitHand).observe(find(".mine"));
document.fonts.addEventListener("loadingdone", fitHand);

/**
 * @param {ReturnType<typeof look>} was
 * @param {ReturnType<typeof look>} now
 */
function followTheHand(was, now) {
  const hasPlayed = [...was.tasks.keys()].some((card) => !now.tasks.has(card));
  const drawn = [...now.tasks].find(([card, task]) => task && !was.tasks.has(card));
  if (drawn && was.isMine && now.isMine) suggestTask(drawn[1]);
  if (!hasPlayed) return;
  playedInTurn = was.isExtra ? playedInTurn + 1 : 1;
  if (playedInTurn > 1) cheer(words("run", playedInTurn));
  else if (now.isExtra) cheer(words("again"));
  if (now.isExtra && cardsThatFollow().every((card) => card.dataset.task)) suggestTask(nextToFollow());
  // The keys stay in the hand while there is more to do there.
  if (!now.isMine && !byId("call").hasAttribute("data-owed")) requestAnimationFrame(focusWork);
}

addEventListener("answered", ({ detail: { key, isRight, earns } }) => {
  const worked = [...(before?.tasks ?? [])].flatMap(([card, task]) => (isRight && task === key ? card : []));
  for (const card of worked) {
    animate(card, POP, 350);
    if (earns) burst(card);
    if (isMyTurn()) enterHandAt(card);
  }
  if (earns) announce("earns", () => words("earns"));
});

/** @param {string} text */
function cheer(text) {
  byId("run").dataset.text = text;
  for (const other of findAll(".praise")) for (const playing of other.getAnimations()) playing.cancel();
  shout(byId("run"), 150);
  burst(byId("pile"));
}

/** @param {Element} from */
function burst(from) {
  const { left, top, width, height } = boxOf(from);
  for (let number = 0; number < STARS_IN_A_BURST; number++) {
    const star = Object.assign(document.createElement("span"), { className: "star is-flying" });
    Object.assign(star.style, { left: `${left + width / 2}px`, top: `${top + height / 2}px` });
    const angle = (2 * Math.PI * number) / STARS_IN_A_BURST;
    const translate = `${Math.cos(angle) * width * 0.8}px ${Math.sin(angle) * height * 0.9}px`;
    table.append(star);
    animate(star, [{ opacity: 1 }, { opacity: 1, offset: 0.6 }, { translate, rotate: "200deg" }], 650);
    setTimeout(() => star.remove(), 650);
  }
}

// One tap plays a card, so the tap must have been begun on a card that could be played.
/** @param {Element | null} card */
const isPlayable = (card) => isMyTurn() && !!card && !card.hasAttribute("data-task");
let wasPlayable = true;
table.addEventListener("pointerdown", ({ target }) => (wasPlayable = isPlayable(target.closest(".held"))));

table.addEventListener("click", (event) => {
  const { target, detail: isPointer } = event;
  const card = target.closest(".hand .held, .work-on");
  if (card?.dataset.task) return openTask(card.dataset.task);
  if (card && !choice.isCombining) {
    if (!isMyTurn()) {
      animate(find(".status"), SHAKE, 300);
      announce("turn", () => spoken(find(".status > b")));
    } else if (isPointer && !wasPlayable) event.stopPropagation();
  }
});

// After a tap, the pupil types on.
addEventListener("click", ({ target, detail: isPointer }) => {
  if (!isPointer || !target.closest("#table") || target.closest("#working")) return;
  requestAnimationFrame(() => choice.isCombining || document.querySelector(".sheet:not([hidden])") || focusWork());
});
