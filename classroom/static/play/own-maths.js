// Fetches the pupil's own maths: of the match, and of the lesson if its play ends here.

import { timeout } from "../ui/timeout.js";

const RETRY_MS = 3000;

/**
 * @param {HTMLElement} place
 * @param {string} [seen]
 */
export async function showOwnMaths(place, seen = "") {
  const options = { headers: { "Kortlek-Seen": seen }, signal: timeout(4 * RETRY_MS) };
  const asked = fetch("maths/", options).then((answer) => answer.json());
  /** @type {{ html: string | null, again_ms: number | null } | null} */
  const news = await asked.catch(() => null);
  if (!news) return void setTimeout(showOwnMaths, RETRY_MS, place, seen);
  if (news.again_ms) setTimeout(showOwnMaths, news.again_ms, place, "match");
  if (!news.html) return;
  place.innerHTML = news.html;
  const sheet = place.querySelector("link");
  await new Promise((resolve) => sheet && Object.assign(sheet, { onload: resolve, onerror: resolve }));
  // The dialog starts here, also if it is open already, and not at a button that leads away.
  Object.assign(place, { hidden: false, tabIndex: -1, autofocus: true }).focus();
  place.closest("dialog")?.scrollTo(0, 0);
}
