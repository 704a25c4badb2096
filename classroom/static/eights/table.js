// Turns taps into moves. Whether a move is right is for the server to say.

import { arrowKeysIn } from "../cards/keyboard.js";
import { dismissFeedback, isShowingFeedback, showFeedback } from "../play/feedback.js";
import { cardInHand, rescueFocus } from "../play/focus.js";
import { listenForShortcuts } from "../play/shortcuts.js";
import { joinTable, onAction, toast } from "../play/table.js";
import * as picking from "./choice.js";
import { withCommentary } from "./commentary.js";
import { withMotion } from "./motion.js";
import * as questions from "./questions.js";

const { choice, isMyTurn } = picking;
const hand = document.querySelector(".hand");
const showWork = () => document.getElementById("rules").dataset.showWork;
const needsWork = (card) => "needsWork" in card.dataset;
const isEight = (card) => card.firstElementChild.dataset.rank === "8";
const isCovered = () => questions.isAsking() || isShowingFeedback();
const HALF_DONE = ["answer", "unsimplified"];

// What was typed for each card, kept until the card has been played or marked wrong.
const typed = new WeakMap();
let isSending = false;

const send = joinTable((update) => {
  withCommentary(() => withMotion(update));
  if (!isMyTurn()) questions.closeSheet();
  show();
});

function refresh() {
  show();
  rescueFocus();
}

function show() {
  picking.showChoice();
  showFeedback();
  // As classes, since a `:has()` on the whole table would be worked out again at every tap.
  const { classList } = document.getElementById("table");
  classList.toggle("is-combining", choice.isCombining);
  classList.toggle("is-explaining", isShowingFeedback());
  classList.toggle("is-typing", questions.isAsking() && !!questions.typedAnswerButton());
  // Making a hand inert restyles every card, which can wait until the sheet has been drawn.
  if (isCovered()) requestAnimationFrame(() => setTimeout(() => (hand.inert = isCovered())));
  else hand.inert = false;
}

async function move(data, button) {
  const refusal = await send(data, [button]);
  if (refusal) toast(refusal.message);
}

// One move of the turn at a time, so that a double tap is not two.
async function turnMove(data, shownOn) {
  if (isSending || !isMyTurn()) return null;
  isSending = true;
  dismissFeedback();
  const refusal = await send(data, shownOn);
  isSending = false;
  if (refusal && !HALF_DONE.includes(refusal.code)) toast(refusal.message);
  return refusal;
}

async function answerFor(card, problem) {
  if (!needsWork(card)) return "";
  if (showWork() === "choose") return questions.askChoice(card);
  return questions.askTyped(card, typed.get(card), problem, (text) => typed.set(card, text));
}

async function composeMove(cards, problem) {
  const answers = [];
  for (const card of cards) answers.push(await answerFor(card, problem));
  const handles = cards.map((card) => Number(card.value));
  if (choice.isCombining) {
    const top = await questions.askTop(cards);
    return { do: "combine", cards: handles, op: choice.operation, top, answers };
  }
  const suit = isEight(cards[0]) ? await questions.askSuit() : null;
  return { do: "play", card: handles[0], answer: answers[0], suit };
}

async function play() {
  if (isSending || questions.isAsking() || !isMyTurn() || !picking.isComplete()) return;
  const { cards } = choice;
  dismissFeedback();
  try {
    let refusal;
    do {
      const composed = composeMove(cards, refusal?.message);
      refresh();
      refusal = await sendPlay({ ...(await composed), call: choice.willCall }, cards);
    } while (HALF_DONE.includes(refusal?.code));
    if (!refusal) for (const card of cards) typed.delete(card);
  } catch (error) {
    if (error !== questions.CANCELLED) throw error;
  }
  putBack();
}

// The sheet goes at once, to show the cards on their way. A typed answer may yet come back.
function sendPlay(data, cards) {
  const button = questions.isAsking() && questions.typedAnswerButton();
  if (!button) questions.closeSheet();
  const answered = turnMove(data, button ? [button] : cards);
  refresh();
  return answered;
}

function putBack() {
  questions.closeSheet();
  picking.clearChoice();
  refresh();
}

function pick(card) {
  if (isCovered() || card.matches(".is-sent")) return;
  if (choice.isCombining) return picking.toggleInCombination(card);
  const wasPicked = choice.cards[0] === card;
  choice.cards = wasPicked && !isMyTurn() ? [] : [card];
  // A card that asks no question waits for a second tap: a slip of the finger would cost a card.
  if (wasPicked || needsWork(card) || isEight(card)) play();
}

function drawOrPass(name) {
  putBack();
  turnMove({ do: name }, document.querySelectorAll(name === "draw" ? "#draw, #stock" : "#draw"));
}

const actions = {
  pick,
  play,
  cancel: putBack,
  dismiss: dismissFeedback,
  draw: () => drawOrPass("draw"),
  pass: () => drawOrPass("pass"),
  wake: (button) => move({ do: "wake" }, button),
  catch: (button) => move({ do: "catch", target: Number(button.value) }, button),
  call: (button) => ("owed" in button.dataset ? move({ do: "call" }, button) : (choice.willCall = !choice.willCall)),
  combine() {
    putBack();
    dismissFeedback();
    picking.startCombining();
  },
  operation: (button) => (choice.operation = button.value),
  swap: () => choice.cards.reverse(),
};
onAction(actions, refresh);

addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape" || target.closest("dialog") || !hand.children.length) return;
  dismissFeedback();
  putBack();
});
arrowKeysIn(buttonsInReach, cardInHand);
listenForShortcuts();

function buttonsInReach() {
  if (questions.isAsking()) return questions.answerButtons();
  return isCovered() ? [] : hand.querySelectorAll(".held");
}
