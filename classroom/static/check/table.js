// A check in the shared panel. Any open card can be taken next, and nothing is said of an answer.

import { announce } from "../play/announcer.js";
import { joinTable, onAction, sendMove, toast } from "../play/table.js";
import { spoken, words } from "../play/words.js";
import { focusWork, openTask, preferTasks, showWork } from "../play/working.js";
import { byId, find, findAll } from "../ui/dom.js";

const [table, ends] = [byId("table"), byId("ends")];
const openKeys = () => findAll("[data-part=tasks] > *").map(({ dataset }) => dataset.task ?? "");
const currentKey = () => findAll(".mark[aria-current]")[0]?.dataset.task ?? "";
let shown = "";

/**
 * Skipped cards come again after the last.
 * @param {string[]} keys
 */
const following = (keys) => keys.find((key) => Number(key) > Number(shown)) ?? keys[0];

function tellCard() {
  if (currentKey() === shown) return;
  shown = currentKey();
  if (shown) announce("task", () => `${words("card", shown)}: ${spoken(byId("expression"))}`);
}

/**
 * @param {Move} move
 * @param {HTMLElement} button
 */
async function send(move, button) {
  if (button.matches(".is-sent")) return;
  const refusal = await sendMove(move, [button]);
  if (refusal) toast(refusal.message);
}

preferTasks(following);

joinTable((update) => {
  update();
  const { stage } = byId("stage").dataset;
  const hasChanged = stage !== table.dataset.stage;
  table.dataset.stage = stage;
  ends.classList.toggle("is-running", stage === "working");
  // With extra time, more is left than a lesson's countdown would show.
  delete ends.dataset.from;
  ends.hidden = !("until" in find("[role=timer]", ends).dataset);
  showWork();
  tellCard();
  if (hasChanged && stage === "working") focusWork();
  else if (hasChanged) document.getElementById("stage-title")?.focus();
});

onAction(
  {
    begin: (button) => send({ do: "begin" }, button),
    skip: () => openTask(following(openKeys())),
    open: (button) => openTask(button.dataset.task),
    stop: (button) => confirm(words("hand-in")) && send({ do: "stop" }, button),
  },
  tellCard,
);
