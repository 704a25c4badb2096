// One card at a time, worked out in the shared panel.

import { joinTable, sendMove, toast } from "../play/table.js";
import { showWork } from "../play/working.js";
import { byId } from "../ui/dom.js";

const panel = byId("working");

joinTable((update) => {
  update();
  showWork();
  const place = byId("task-place");
  place.classList.toggle("is-similar", !!panel.querySelector("#answered:not([data-similar=''])"));
});

// Where no similar card follows the steps, the round goes on only when they have been read.
panel.addEventListener("click", async ({ target }) => {
  const button = target.closest("#go-on");
  if (!button || panel.querySelector("[data-part=tasks] > *")) return;
  const refusal = await sendMove({ do: "next" }, [button]);
  if (refusal) toast(refusal.message);
});
