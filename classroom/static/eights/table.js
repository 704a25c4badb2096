// Turns taps into moves. Whether a move is right is for the server to say.

import { arrowKeysIn } from "../cards/keyboard.js";
import { dismissFeedback, isShowingFeedback, showFeedback } from "../play/feedback.js";
import { cardInHand, rescueFocus } from "../play/focus.js";
import { listenForShortcuts } from "../play/shortcuts.js";
import { joinTable, onAction, sendMove, toast } from "../play/table.js";
import { words } from "../play/words.js";
import { byId, find, findAll } from "../ui/dom.js";
import * as picking from "./choice.js";
import { withCommentary } from "./commentary.js";
import { withMotion } from "./motion.js";
import * as questions from "./questions.js";

const { choice, isMyTurn, worksOut } = picking;
const hand = find(".hand");
const isCovered = () => questions.isAsking() || isShowingFeedback();
/** @param {HTMLElement} card */
const isEight = (card) => find(".card", card).dataset.rank === "8";
const topCard = () => document.querySelector("#pile .top")?.id;

/**
 * The move of the turn that is on its way. There is one at a time.
 * @type {Move | null}
 */
let sending = null;
const isSendingCards = () => ["play", "combine"].includes(sending?.do ?? "");

// `working.js` hears "updated" before the cards are measured for their flight, and "shown" when all is in place.
joinTable((update) => {
  const top = topCard();
  withCommentary(() =>
    withMotion(() => {
      update();
      dispatchEvent(new Event("updated"));
    }),
  );
  const isOutdated = !isMyTurn() || top !== topCard() || choice.cards.some((card) => !card.isConnected);
  if (isOutdated && (questions.isAsking() || isSendingCards())) {
    if (isMyTurn() && !sending) toast(words("changed"));
    putBack();
  }
  show();
  dispatchEvent(new Event("shown"));
});

function refresh() {
  show();
  rescueFocus();
}

function show() {
  picking.showChoice();
  showFeedback();
  // As classes, since a `:has()` on the whole table would be worked out again at every tap.
  const { classList } = byId("table");
  classList.toggle("is-combining", choice.isCombining);
  classList.toggle("is-explaining", isShowingFeedback());
  // Making a hand inert restyles every card, which can wait until the sheet has been drawn.
  if (isCovered()) requestAnimationFrame(() => setTimeout(showCovered));
  else showCovered();
}

function showCovered() {
  for (const covered of findAll(".hand, #working")) covered.inert = isCovered();
}

/**
 * @param {Move} data
 * @param {Element} button
 */
async function move(data, button) {
  const refusal = await sendMove(data, [button]);
  if (refusal) toast(refusal.message);
}

/**
 * @param {Move} data
 * @param {Element[]} shownOn
 */
async function turnMove(data, shownOn) {
  sending = data;
  const refusal = await sendMove(data, shownOn);
  sending = null;
  return refusal;
}

async function play() {
  if (sending || questions.isAsking() || !isMyTurn() || !picking.isComplete()) return;
  dismissFeedback();
  const asked = askWhatIsMissing();
  refresh();
  /** @type {Move} */
  let data;
  try {
    data = { ...(await asked), call: choice.willCall };
  } catch (error) {
    if (error === questions.CANCELLED) return;
    throw error;
  }
  // The sheet goes at once, to show the cards on their way.
  questions.closeSheet();
  const answered = turnMove(data, choice.cards);
  refresh();
  const refusal = await answered;
  if (refusal) toast(refusal.message);
  putBack();
  refresh();
}

/**
 * The order and the operation of a combination can change while the question is open.
 * @returns {Promise<Move>}
 */
async function askWhatIsMissing() {
  if (!choice.isCombining) {
    const [card] = choice.cards;
    return { do: "play", card: Number(card.value), suit: isEight(card) ? await questions.askSuit() : undefined };
  }
  const top = await questions.askTop([...choice.cards]);
  const { cards, operation: op } = choice;
  return { do: "combine", cards: cards.map((card) => Number(card.value)), op, top: cards.indexOf(top) };
}

function putBack() {
  questions.closeSheet();
  picking.clearChoice();
}

/** @param {HTMLButtonElement} card */
function pick(card) {
  if (isCovered()) return;
  // It is worked out first.
  if (card.dataset.task) return putBack();
  if (choice.isCombining) return picking.toggleInCombination(card);
  const wasPicked = choice.cards[0] === card;
  choice.cards = (wasPicked || worksOut) && !isMyTurn() ? [] : [card];
  // In Classic a card that asks no question waits for a second tap: a slip of the finger would cost a card.
  if (wasPicked || worksOut || isEight(card)) play();
}

/** @param {"draw" | "pass"} name */
async function drawOrPass(name) {
  if (sending || !isMyTurn()) return;
  putBack();
  dismissFeedback();
  const refusal = await turnMove({ do: name }, findAll(name === "draw" ? "#draw, #stock" : "#draw"));
  if (refusal) toast(refusal.message);
}

/** @param {HTMLElement} button */
function call(button) {
  if ("owed" in button.dataset) return move({ do: "call" }, button);
  // A play that has left without the call is followed by it.
  if (isSendingCards() && !choice.willCall) sendMove({ do: "call" });
  choice.willCall = isSendingCards() || !choice.willCall;
}

/**
 * While cards are on their way, the page keeps showing what was sent.
 * @param {(button: HTMLButtonElement) => unknown} change
 */
const changingChoice = (change) => (/** @type {HTMLButtonElement} */ button) => isSendingCards() || change(button);

/** @type {Parameters<typeof onAction>[0]} */
const actions = {
  play,
  call,
  dismiss: dismissFeedback,
  draw: () => drawOrPass("draw"),
  pass: () => drawOrPass("pass"),
  wake: (button) => move({ do: "wake" }, button),
  catch: (button) => move({ do: "catch", target: Number(button.value) }, button),
  pick: changingChoice(pick),
  cancel: changingChoice(putBack),
  combine: changingChoice(() => {
    putBack();
    dismissFeedback();
    picking.startCombining();
  }),
  operation: changingChoice((button) => (choice.operation = button.value)),
  swap: changingChoice(() => choice.cards.reverse()),
};
onAction(actions, refresh);

addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape" || target.closest("dialog") || !hand.children.length) return;
  dismissFeedback();
  if (!isSendingCards()) putBack();
  refresh();
});
arrowKeysIn(buttonsInReach, cardInHand);
listenForShortcuts();

function buttonsInReach() {
  if (questions.isAsking()) return questions.answerButtons();
  return isCovered() ? [] : picking.cardsInHand();
}
