// Text for scripts. It comes translated with the page, in `<template id="words">`.

const all = document.getElementById("words").content;

export function words(name, gap = "") {
  return all.querySelector(`[data-name="${name}"]`).textContent.trim().replace("{}", () => gap);
}

// What a screen reader makes of an element: its text, with maths and suits in words.
export const spoken = (element) => (element ? read(element).replace(/\s+/g, " ").trim() : "");

function read(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.hidden || node.getAttribute("aria-hidden")) return "";
  const label = node.getAttribute("aria-label");
  return label ? ` ${label} ` : [...node.childNodes].map(read).join("");
}

export const spokenCard = (card) => [...card.querySelectorAll(".index, .middle")].map(spoken).join(", ");
export const spokenCards = (cards) => cards.map(spokenCard).join("; ");
