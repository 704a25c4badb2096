// What the pupil has answered on the way to a play. Each answer belongs to its card, so the
// order and the operation of a combination can change until the move is sent.

import { byId, find } from "../ui/dom.js";
import { choice } from "./choice.js";
import * as questions from "./questions.js";

const ASKED_AGAIN = ["answer", "unsimplified", "too-fast"];
const isTyping = () => byId("rules").dataset.showWork === "type";
/** @param {HTMLElement} card */
const needsWork = (card) => "needsWork" in card.dataset;
/** @param {HTMLElement} card */
const isEight = (card) => find(".card", card).dataset.rank === "8";

/**
 * What was typed for each card, kept until the card has been played or marked wrong.
 * @type {WeakMap<Element, string>}
 */
const typed = new WeakMap();

/** @param {HTMLElement} card */
export const asksAQuestion = (card) => needsWork(card) || isEight(card);

export function newAnswers() {
  /** @type {Map<Element, string>} */
  const work = new Map();
  let problem = "";
  /** @type {HTMLButtonElement | undefined} */
  let top;
  /** @type {string | undefined} */
  let suit;

  /** @param {HTMLElement} card */
  function askWork(card) {
    if (!isTyping()) return questions.askChoice(card);
    return questions.askTyped(card, typed.get(card), problem, (text) => typed.set(card, text));
  }

  return {
    async askWhatIsMissing() {
      const next = () => choice.cards.find((card) => needsWork(card) && !work.has(card));
      for (let card = next(); card; card = next()) work.set(card, await askWork(card));
      if (choice.isCombining) top ??= await questions.askTop([...choice.cards]);
      else if (isEight(choice.cards[0])) suit ??= await questions.askSuit();
    },

    asMove() {
      const { cards, operation: op, willCall: call } = choice;
      const handles = cards.map((card) => Number(card.value));
      const answers = cards.map((card) => work.get(card) ?? "");
      if (choice.isCombining)
        return { do: "combine", cards: handles, op, top: top && cards.indexOf(top), answers, call };
      return { do: "play", card: handles[0], answer: answers[0], suit, call };
    },

    /**
     * Whether the refusal is to be shown at a typed answer, which is then missing again.
     * @param {Refusal} refusal
     */
    takeBack(refusal) {
      if (!isTyping() || !ASKED_AGAIN.includes(refusal.code)) return false;
      const answered = choice.cards.filter((card) => work.has(card));
      problem = refusal.message;
      const refused = answered.find((card) => Number(card.value) === refusal.card) ?? answered.at(-1);
      return !!refused && work.delete(refused);
    },

    forget() {
      for (const card of work.keys()) typed.delete(card);
    },
  };
}
