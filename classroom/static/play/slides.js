// One card at a time, and its steps one by one. A presenter's clicker works too.

import { byId, findAll } from "../ui/dom.js";

const slides = findAll(".slide");
const [previous, step, next] = ["previous", "step", "next"].map((id) => byId(id, HTMLButtonElement));
/**
 * The first line of the steps is the card itself. It comes with the second.
 * @param {Element} slide
 */
const stepsOf = (slide) => [...findAll(".advice, .steps li + li", slide), ...findAll("[data-last]", slide)];
let current = 0;
let revealed = 0;

/**
 * @param {number} slide
 * @param {number} count
 */
function show(slide, count) {
  [current, revealed] = [slide, count];
  const steps = stepsOf(slides[current]);
  for (const [index, each] of slides.entries()) each.hidden = index !== current;
  for (const [index, line] of steps.entries()) line.hidden = index >= revealed;
  steps[revealed - 1]?.scrollIntoView({ block: "nearest" });
  const focused = document.activeElement;
  previous.disabled = current === 0 && revealed === 0;
  step.disabled = revealed === steps.length;
  next.disabled = current === slides.length - 1;
  if (focused?.matches(":disabled")) [step, next, previous].find((button) => !button.disabled)?.focus();
}

previous.onclick = () => (revealed ? show(current, revealed - 1) : show(current - 1, 0));
step.onclick = () => show(current, revealed + 1);
next.onclick = () => show(current + 1, 0);

addEventListener("keydown", (event) => {
  const onwards = step.disabled ? next : step;
  const button = { ArrowRight: onwards, PageDown: onwards, ArrowLeft: previous, PageUp: previous }[event.key];
  if (!button || event.altKey) return;
  event.preventDefault();
  button.click();
});

show(0, 0);
