// Why a play was wrong is shown until the pupil has read it, on any of their devices.

import { byId, find } from "../ui/dom.js";
import { giveTimeToRead } from "./double-taps.js";
import { play } from "./sound.js";
import { sendMove } from "./table.js";

const panel = byId("feedback");
const current = () => panel.querySelector("[data-at]")?.dataset.at;
/**
 * What has been closed here, until the table knows of it.
 * @type {string | undefined}
 */
let dismissed;

export const isShowingFeedback = () => !panel.hidden;

export function showFeedback() {
  const wasHidden = panel.hidden;
  if (current() !== dismissed) dismissed = undefined;
  panel.hidden = current() === dismissed;
  if (!wasHidden || panel.hidden) return;
  giveTimeToRead();
  find("[data-do=dismiss]", panel).focus();
  panel.scrollTop = 0;
  play("wrong");
}

export function dismissFeedback() {
  if (panel.hidden) return;
  dismissed = current();
  panel.hidden = true;
  sendMove({ do: "dismiss" });
}

// A stand-in's wrong play is not the pupil's.
byId("stand-in").addEventListener("close", dismissFeedback);
