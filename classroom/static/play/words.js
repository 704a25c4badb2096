// Text for scripts. It comes translated with the page, in `<template id="words">`.

import { byId, find, findAll } from "../ui/dom.js";

const all = byId("words", HTMLTemplateElement).content;

/**
 * @param {string} name
 * @param {string | number} [gap]
 */
export function words(name, gap = "") {
  return find(`[data-name="${name}"]`, all)
    .textContent.trim()
    .replace("{}", () => String(gap));
}

/**
 * What a screen reader makes of an element: its text, with maths and suits in words.
 * @param {Element | null} element
 */
export const spoken = (element) => (element ? read(element).replace(/\s+/g, " ").trim() : "");

/**
 * @param {Node} node
 * @returns {string}
 */
function read(node) {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.hasAttribute("hidden") || node.getAttribute("aria-hidden")) return "";
  const label = node.getAttribute("aria-label");
  return label ? ` ${label} ` : [...node.childNodes].map(read).join("");
}

/** @param {Element} card */
export const spokenCard = (card) => findAll(".index, .middle, .worth:not(.is-unknown)", card).map(spoken).join(", ");
/** @param {Element[]} cards */
export const spokenCards = (cards) => cards.map(spokenCard).join("; ");
