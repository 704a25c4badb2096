// Works out what happened in an update, and tells it: to a screen reader, in sound, and in the title.

import { announce, mention } from "../play/announcer.js";
import { play } from "../play/sound.js";
import { mySeat } from "../play/table.js";
import { spoken, spokenCard, spokenCards, words } from "../play/words.js";
import { find, findAll } from "../ui/dom.js";
import { cardsInHand, isMyTurn } from "./choice.js";

// A turn can have three draws and many tries, and none of them changes the pile.
const NOT_WORTH_SAYING = ["drew", "missed"];
const TITLE = document.title;

/** @param {string} selector */
const shown = (selector) => document.querySelector(selector);
/** @param {Element} element */
const nameAt = (element) => spoken(find(".name", element.closest(".opponent")));

const look = () => ({
  hand: cardsInHand(),
  top: shown(".top")?.id,
  news: spoken(shown("#news")),
  callers: findAll("span.bubble").map(nameAt),
  isMine: !!shown(".status.is-mine"),
  isExtra: !!shown(".status.is-mine.is-extra"),
  isAsleep: !!shown("[data-do=wake]"),
});

/** @param {() => void} update */
export function withCommentary(update) {
  const before = look();
  update();
  const now = look();
  const isNewTop = now.top !== before.top;
  const isMyNews = shown("#news")?.dataset.by === mySeat;
  const drawn = now.hand.filter((card) => !before.hand.includes(card));

  if (before.top && (isNewTop || now.news !== before.news)) tellNews(isMyNews);
  if (isNewTop) mention("top", describeTop);
  for (const name of now.callers) {
    if (!before.callers.includes(name)) mention(`call ${name}`, () => words("called", name));
  }
  if (before.top && drawn.length) announce("hand", () => words("new", spokenCards(drawn)));
  if (now.isMine && !before.isMine) tellTurn("turn");
  else if (now.isExtra && isNewTop) tellTurn("start");
  else if (before.top && isNewTop) play(isMyNews ? "right" : "card");
  const isOut = !now.hand.length && before.hand.length;
  if (isOut || (now.isAsleep && !before.isAsleep)) announce("turn", () => spoken(shown(".status > b")));

  document.title = now.isMine ? `${spoken(shown(".status > b"))} · ${TITLE}` : TITLE;
  document.body.classList.toggle("is-my-turn", now.isMine);
  document.body.classList.toggle("is-my-extra", now.isExtra);
}

/** @param {boolean} isMine */
function tellNews(isMine) {
  const news = shown("#news");
  if (!news || NOT_WORTH_SAYING.includes(news.dataset.kind ?? "")) return;
  const text = news.dataset.kind === "caught" ? words("caught", spoken(news.lastElementChild)) : spoken(news);
  (isMine ? announce : mention)("news", () => text);
}

function describeTop() {
  const top = words("top", spokenCard(find(".top")));
  return shown(".named") ? `${top}. ${words("named", spoken(find(".named b")))}` : top;
}

/** @param {"turn" | "start"} tune */
function tellTurn(tune) {
  announce("turn", () => isMyTurn() && spoken(shown(".status > b")));
  announce("top", describeTop);
  play(tune);
}

addEventListener("due", ({ target }) => {
  announce("catch", () => target.isConnected && words("catchable", nameAt(target)));
});

addEventListener("short", ({ target, detail: seconds }) => {
  if (target.closest(".is-mine, .closing, .ends")) announce("time", () => words("seconds", seconds));
});
