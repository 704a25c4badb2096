// The panel in which a pupil works cards out. Its field is never redrawn, so what is typed and the focus stay.

import { animate } from "../cards/motion.js";
import { byId, find, findAll } from "../ui/dom.js";
import { announce } from "./announcer.js";
import { giveTimeToRead } from "./double-taps.js";
import { cardInHand, isUsable } from "./focus.js";
import { cardShown, keptInTab } from "./kept.js";
import { forgetLines, keepLine, lastLine, showLinesOf } from "./lines.js";
import { play } from "./sound.js";
import { sendMove, toast } from "./table.js";
import { prepareTyping } from "./typed-answer.js";
import { spoken } from "./words.js";

const SHORTEST_STREAK = 3;
const SLOTS = { expression: "expression", unit: "unit", keys: "card-keys", choices: "choices", hint: "task-hint" };
export const POP = [{ scale: 1 }, { scale: 1.15, offset: 0.35 }, { scale: 1 }];
export const SHAKE = [0, -6, 6, -3, 0].map((px) => ({ translate: `${px}px` }));

const panel = byId("working");
const form = byId("answering", HTMLFormElement);
const field = byId("typed", HTMLInputElement);
const verdict = byId("task-verdict");
const tasks = () => findAll("[data-part=tasks] > *", panel);
/** @param {string | undefined} key */
const listed = (key) => tasks().find(({ dataset }) => dataset.task === key);
const isBegun = () => !!(field.value || lastLine().after);
const latest = () => document.getElementById("answered")?.dataset ?? {};

/** @type {ReturnType<typeof keptInTab<string>>} */
const drafts = keptInTab("typed");
/** @type {Map<string, string>} */
const lastTaken = new Map();
/** The key of the task that is shown. It stays when its card is covered by another. */
let current = "";
let wasInHand = false;
let isReading = false;
let isSending = false;
/** @type {string | undefined} */
let lastAnswer;
/** @type {(keys: string[]) => string | undefined} */
let prefer = () => undefined;

/**
 * Lets a game say which of the open tasks comes next. Otherwise it is the view's first.
 * @param {typeof prefer} choose
 */
export function preferTasks(choose) {
  prefer = choose;
}

/** Call it after each update. */
export function showWork() {
  const isFirstView = lastAnswer === undefined;
  const hadFocus = isFirstView || panel.contains(document.activeElement) || document.activeElement === document.body;
  const before = `${current} ${panel.dataset.mode}`;
  const { answered = "", stage } = latest();
  const isNew = lastAnswer !== `${answered} ${stage}`;
  lastAnswer = `${answered} ${stage}`;

  const isSettled = isNew && answered === current && stage !== "hinted";
  const hasLeftTheHand = wasInHand && !listed(current) && !isBegun();
  if (isNew) isReading = stage === "shown" && (isSettled || isFirstView);
  if (isSettled) {
    field.value = "";
    keepDraft();
    forgetLines();
  }
  const resumed = isFirstView && lastTypedOn();
  if (resumed) begin(resumed);
  else if (isSettled || hasLeftTheHand || !current) moveOn();
  draw();
  if (isNew && stage && !isFirstView) tellOutcome();
  const hasChanged = before !== `${current} ${panel.dataset.mode}` || (isNew && answered === current);
  if (hadFocus && hasChanged) focusWork();
}

/**
 * For a tap on a card. What was typed for another card is kept for that one.
 * @param {string | undefined} key
 */
export function openTask(key) {
  if (isSending || !key || !listed(key)) return;
  isReading = false;
  if (key !== current) begin(key);
  verdict.textContent = "";
  draw();
  focusWork();
}

/**
 * Opens the task, unless the pupil is in the middle of another.
 * @param {string | undefined} key
 */
export function suggestTask(key) {
  if (!isBegun() && !isReading && !listed(current)?.dataset.tried) openTask(key);
}

export function focusWork() {
  const target = { typing: "typed", reading: "go-on" }[panel.dataset.mode ?? ""] ?? "asking";
  if (!document.querySelector("dialog[open]")) byId(target).focus({ preventScroll: true });
}

/** @param {string} [without] A task that is listed, but known to be answered. */
function moveOn(without) {
  const keys = tasks().flatMap(({ dataset }) => (dataset.task && dataset.task !== without ? dataset.task : []));
  begin(keys.find((key) => key === latest().similar) ?? prefer(keys) ?? keys[0] ?? "");
}

/** @param {string} key */
function begin(key) {
  current = key;
  const task = listed(key);
  wasInHand = task?.dataset.place === "hand";
  for (const [slot, id] of Object.entries(SLOTS)) {
    byId(id).replaceChildren(...(task ? find(`[data-slot=${slot}]`, task).cloneNode(true).children : []));
  }
  prepareTyping(form, drafts.kept[cardShown(key)] ?? "");
  showLinesOf(cardShown(key));
  animate(find(".question", form), [{ opacity: 0, translate: "1.5rem" }, {}], 160);
}

/** The latest is kept last. */
function keepDraft() {
  delete drafts.kept[cardShown(current)];
  if (field.value) drafts.kept[cardShown(current)] = field.value;
  drafts.save();
}

/** After a reload, the pupil goes on with the card that they last typed on, if it is still open. */
function lastTypedOn() {
  return Object.keys(drafts.kept)
    .map((card) => card.split(" ")[0])
    .filter(listed)
    .at(-1);
}

function draw() {
  const task = listed(current);
  const choices = findAll("#choices > *", form, HTMLButtonElement);
  panel.dataset.mode = isReading ? "reading" : !current ? "idle" : choices.length ? "choosing" : "typing";
  const place = byId("task-place");
  const name = task?.hasAttribute("data-similar")
    ? "similar"
    : (task?.dataset.place ?? (current && !wasInHand ? "practice" : ""));
  place.textContent = isReading ? "" : (place.dataset[name] ?? "");
  if (task?.dataset.tried && !byId("task-hint").children.length) {
    byId("task-hint").append(...find("[data-slot=hint]", task).cloneNode(true).children);
  }
  for (const choice of choices) choice.disabled ||= choice.value === task?.dataset.tried;
  // A teacher who watches cannot know which card the pupil has open.
  const isOpen = !isReading && !byId("table").inert;
  for (const card of cardsFor()) card.ariaCurrent = isOpen && card.dataset.task === current ? "true" : null;
  showIfTried();
}

/** An answer that is known to be wrong must not look like a true equation. */
function showIfTried() {
  const tried = listed(current)?.dataset.tried;
  // The server gives it as it was meant: 15 km for a typed 15.
  const isTried = !!tried && [tried, lastTaken.get(current)].includes(field.value.trim());
  const sign = find(".typed-side > .symbol", form);
  sign.textContent = sign.dataset[isTried ? "unlike" : "alike"] ?? "";
  form.classList.toggle("is-tried", isTried);
}

/** A game marks each card that can be worked out with its task's key. */
const cardsFor = () => findAll("[data-task]").filter((card) => !panel.contains(card));

function tellOutcome() {
  const { answered, stage = "", earns } = latest();
  const isRight = stage === "first" || stage === "second";
  const streak = Number(panel.querySelector("[data-part=tally] [data-streak]")?.dataset.streak);
  const words = stage === "first" && streak >= SHORTEST_STREAK ? verdict.dataset.streak : verdict.dataset.right;
  const isRetry = stage === "hinted" && answered === current;
  const text = (isRight ? words?.replace("{}", String(streak)) : isRetry && verdict.dataset.hinted) || "";
  verdict.textContent = text;
  verdict.className = isRight ? "is-right" : "";
  play(isRight ? "right" : "wrong");
  if (isRight) animate(verdict, POP, 300);
  if (isRetry) {
    field.select();
    animate(find(".question", form), SHAKE, 300);
  }
  if (isReading) giveTimeToRead();
  announce("answer", () => text || false);
  if (isRetry) announce("task", () => spoken(byId("task-hint")));
  else if (isRight && current) announce("task", describeNext);
  const detail = { key: answered, isRight, earns: earns !== undefined };
  panel.dispatchEvent(new CustomEvent("answered", { bubbles: true, detail }));
}

/** @param {string} line It is right, but not yet the solution. */
function goOnFrom(line) {
  keepLine(line);
  prepareTyping(form, "");
  keepDraft();
  showIfTried();
  const text = verdict.dataset.line ?? "";
  verdict.textContent = text;
  verdict.className = "is-right";
  announce("answer", () => text);
}

function describeNext() {
  const card = [spoken(byId("task-place")), spoken(byId("expression"))].filter(Boolean).join(", ");
  return verdict.dataset.next?.replace("{}", () => card) ?? false;
}

form.onsubmit = async (event) => {
  event.preventDefault();
  const [key, isChosen] = [current, panel.dataset.mode === "choosing"];
  const button = (isChosen && event.submitter) || find(".typing > .button", form);
  const answer = isChosen ? button.getAttribute("value") : field.value.trim();
  if (isSending || !answer) return;
  isSending = true;
  byId("typed-problem").textContent = "";
  const refusal = await sendMove({ do: "solve", task: Number(key), answer, ...lastLine() }, [button]);
  isSending = false;
  if (!refusal) {
    lastTaken.set(key, answer);
    showIfTried();
  }
  if (!refusal || key !== current) return;
  if (refusal.code === "not-open") {
    // It has been answered on another device.
    moveOn(key);
    draw();
    focusWork();
  } else if (refusal.code === "unsimplified" && panel.hasAttribute("data-in-lines")) goOnFrom(answer);
  else if (isChosen) toast(refusal.message);
  else byId("typed-problem").textContent = refusal.message;
};

// The caret stays in the field.
find(".typing > .button", form).onmousedown = (event) => event.preventDefault();

field.addEventListener("input", () => {
  if (verdict.className) verdict.textContent = "";
  keepDraft();
  showIfTried();
});

panel.addEventListener("click", ({ target }) => {
  if (!target.closest("#go-on")) return;
  isReading = false;
  draw();
  focusWork();
});

panel.addEventListener("keydown", (event) => {
  const choices = findAll("#choices > :enabled", form).filter(isUsable);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (event.key === "ArrowUp" && !event.target.closest("#explained")) cardInHand()?.focus();
  else if (step && choices.length) choices.at((choices.indexOf(event.target) + step) % choices.length)?.focus();
  else return;
  event.preventDefault();
  event.stopPropagation();
});

find("#table").addEventListener("keydown", (event) => {
  if (event.key !== "ArrowDown" || event.shiftKey || !event.target.closest(".hand")) return;
  event.preventDefault();
  event.stopPropagation();
  focusWork();
});

// An answer can be begun wherever the focus is. This comes last, so a key that presses a button does that.
addEventListener("DOMContentLoaded", () => {
  addEventListener("keydown", (event) => {
    const isTaken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;
    if (isTaken || panel.dataset.mode !== "typing" || event.target.closest("input, dialog, [role$=dialog]")) return;
    const keys = findAll("[data-key]", form).map(({ dataset }) => dataset.key);
    if (event.key === "-" || keys.includes(event.key)) field.focus();
  });
});
