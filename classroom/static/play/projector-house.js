// A house of cards that rises with the class goal. What is yet to be built shows as an outline.

import { byId } from "../ui/dom.js";

const STOREYS = 5;
// Two leaning cards as seen from the front, and how far to the right and up their far edges lie.
const [WIDTH, HEIGHT, RIGHT, UP] = [112, 92, 46, 22];
const ROOF = 92;
const SUITS = "♥♠♦♣";

/**
 * A card of 50 by 70, with its near edge from (x, y) along (dx, dy).
 * @param {string} look
 * @param {number[]} edge
 */
function card(look, [x, y, dx, dy], suit = "") {
  const matrix = [RIGHT / 50, -UP / 50, dx / 70, dy / 70, x, y];
  const print = suit ? `<text x="25" y="48">${suit}</text>` : `<rect x="5" y="5" width="40" height="60" rx="2"/>`;
  return `<g class="piece"><g class="${look}" transform="matrix(${matrix})">
    <rect width="50" height="70" rx="4"/>${print}</g></g>`;
}

function* cards() {
  for (let storey = 0; storey < STOREYS; storey++) {
    const y = ROOF + (STOREYS - 1 - storey) * HEIGHT;
    const tops = Array.from({ length: STOREYS - storey }, (_, place) => (place + (storey + 1) / 2) * WIDTH);
    for (const [place, x] of tops.entries()) {
      const suit = (place + 3 * storey) % SUITS.length;
      yield card("back", [x, y, -WIDTH / 2, HEIGHT]);
      yield card(suit % 2 ? "face" : "face red", [x, y, WIDTH / 2, HEIGHT], SUITS[suit]);
    }
    for (const x of tops.slice(0, -1)) yield card("floor", [x, y, WIDTH, 0]);
  }
}

const house = byId("house");
const drawn = [...cards()].join("");
const [middle, cup] = [(STOREYS * WIDTH + RIGHT) / 2, new URL("cup.svg", import.meta.url)];
const top = `<image class="piece" href="${cup}" x="${middle - 45}" y="0" width="90" height="84"/>`;
house.innerHTML = `<svg viewBox="0 0 ${2 * middle} ${ROOF + STOREYS * HEIGHT}" preserveAspectRatio="xMidYMax">
  <g class="outline">${drawn}${top}</g><g class="built">${drawn}${top}</g></svg>`;
const pieces = house.querySelectorAll(".built .piece");

/** @param {number} share The cup comes only with the whole. */
export function buildHouse(share) {
  const built = share < 1 ? Math.ceil(share * (pieces.length - 1)) : pieces.length;
  for (const [index, piece] of pieces.entries()) piece.classList.toggle("is-up", index < built);
}
