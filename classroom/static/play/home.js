// The waiting page asks what has changed, and is sent to the pupil's table when there is one.

import { byId } from "../ui/dom.js";
import { timeout } from "../ui/timeout.js";

const LOOK_EVERY_MS = 2000;
const LOOKS_BETWEEN_ASSIGNMENTS = 5;
let looks = 0;

/**
 * The rules may be open in their dialog.
 * @param {Element} old
 * @param {Element} fresh
 */
const beforeNodeMorphed = (old, fresh) => !(old.id?.startsWith("how-") && old.id === fresh.id);

async function look() {
  const headers = { "Kortlek-Seen": byId("waiting").dataset.seen ?? "", "HX-Request": "true" };
  const signal = timeout(4 * LOOK_EVERY_MS);
  const query = ++looks % LOOKS_BETWEEN_ASSIGNMENTS ? "" : `?since=${byId("home").dataset.made}`;
  const answer = await fetch(location.pathname + query, { headers, signal, cache: "no-store" });
  const elsewhere = answer.headers.get("HX-Redirect");
  if (elsewhere) return location.assign(elsewhere);
  if (answer.status !== 200) return;
  Idiomorph.morph(byId("waiting"), (await answer.text()).trim(), { callbacks: { beforeNodeMorphed } });
}

function lookLater() {
  setTimeout(() => look().then(lookLater, lookLater), LOOK_EVERY_MS);
}

lookLater();
