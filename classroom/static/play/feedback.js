// Why a play was wrong is shown until the pupil has read it, and not again after a reload.

import { play } from "./sound.js";

const panel = document.getElementById("feedback");
const MEMORY = `read-feedback:${location.pathname}`;
const current = () => panel.querySelector("[data-at]")?.dataset.at;

export const isShowingFeedback = () => !panel.hidden;

export function showFeedback() {
  const wasHidden = panel.hidden;
  panel.hidden = !current() || current() === sessionStorage.getItem(MEMORY);
  if (!wasHidden || panel.hidden) return;
  panel.querySelector("[data-do=dismiss]").focus();
  panel.scrollTop = 0;
  play("wrong");
}

export function dismissFeedback() {
  if (current()) sessionStorage.setItem(MEMORY, current());
  panel.hidden = true;
}
