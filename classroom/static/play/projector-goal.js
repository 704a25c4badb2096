// Moves the class goal's bars, counts up and cheers. A poll replaces the markup, so what is
// measured is kept on the wall around it.

import { reducedMotion } from "../cards/motion.js";
import { byId, findAll } from "../ui/dom.js";
import { throwConfetti } from "./confetti.js";
import { buildHouse } from "./projector-house.js";

const COUNTING_MS = 2500;
const BURSTS_MS = [0, 900, 1800, 3200];

const wall = byId("wall");
/** @type {{ right: number, stars: number, share: number, isOver: boolean } | undefined} */
let shown;
let counting = 0;

export function showGoal() {
  cancelAnimationFrame(counting);
  const goal = document.getElementById("goal");
  if (!goal) return;
  const now = {
    right: Number(goal.dataset.right),
    stars: Number(goal.dataset.stars),
    // Erasing a pupil takes their answers away.
    share: Math.max(Number(goal.dataset.share), shown?.share ?? 0),
    isOver: Boolean(goal.closest(".over")),
  };
  wall.style.setProperty("--share", String(now.share));
  wall.style.setProperty("--share-of-star", goal.dataset.shareOfStar ?? "0");
  for (const lane of findAll("li", goal)) wall.style.setProperty(`--${lane.id}`, lane.dataset.share ?? "0");
  buildHouse(now.share);
  if (shown) {
    countUp(shown.right, now.right);
    if (now.stars && !shown.stars) for (const ms of BURSTS_MS) setTimeout(throwConfetti, ms);
    else if (now.stars > shown.stars || (now.stars && now.isOver && !shown.isOver)) throwConfetti();
  }
  shown = now;
}

/**
 * @param {number} from
 * @param {number} to
 */
function countUp(from, to) {
  if (to <= from || reducedMotion.matches || document.hidden) return;
  const [count, began] = [byId("count"), performance.now()];
  (function step() {
    const done = Math.min((performance.now() - began) / COUNTING_MS, 1);
    count.textContent = String(from + Math.ceil((to - from) * done));
    if (done < 1) counting = requestAnimationFrame(step);
  })();
}
