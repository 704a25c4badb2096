// Rewrites the style sheets for a browser without `:has()`, such as Safari before 15.4.
// Each `:has(…)` becomes an attribute, which is kept on the elements that it would match.

import { timeout } from "../ui/timeout.js";

const RETRY_MS = 1000;
const HAS = /:has\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/g;
const OUTER_COMMA = /,(?![^(]*\))/;
const COMBINATOR = /^\s*[>+]?/;

/**
 * The attribute for each argument of `:has()`.
 * @type {Map<string, string>}
 */
const attributes = new Map();

/** @param {string} argument */
function asAttribute(argument) {
  if (!attributes.has(argument)) attributes.set(argument, `has-${attributes.size}`);
  // Matches anything, and gives the specificity that `:has()` would have.
  const weight = argument.split(OUTER_COMMA).map((selector) => selector.replace(COMBINATOR, ""));
  return `:where([${attributes.get(argument)}]):is(*, ${weight})`;
}

/** @param {string} text */
const rewritten = (text) =>
  text
    .replace(HAS, (_, argument) => asAttribute(argument))
    .replaceAll(":focus-visible", ':focus:where(:not([tabindex="-1"]))')
    .replaceAll("overflow-wrap: anywhere", "word-break: break-word")
    // Safari's own `vh` counts what lies behind its toolbar.
    .replace(/([\d.]+)dvh/g, "calc($1 * var(--dvh))");

/** @param {string} selector */
function elementsWith(selector) {
  const found = [...document.querySelectorAll(selector.replace(COMBINATOR, ""))];
  if (selector.trim().startsWith("+")) return found.map((element) => element.previousElementSibling);
  /** @type {Set<Element>} */
  const ancestors = new Set();
  for (const element of found) {
    for (let above = element.parentElement; above && !ancestors.has(above); above = above.parentElement)
      ancestors.add(above);
  }
  return [...ancestors].filter((ancestor) => ancestor.querySelector(`:scope ${selector}`));
}

const changes = new MutationObserver(update);

function update() {
  for (const [argument, attribute] of attributes) {
    const wanted = new Set(argument.split(OUTER_COMMA).flatMap(elementsWith));
    for (const element of document.querySelectorAll(`[${attribute}]`))
      element.toggleAttribute(attribute, wanted.has(element));
    for (const element of wanted) element?.toggleAttribute(attribute, true);
  }
  changes.takeRecords();
}

/**
 * The browser has just cached it, unless the network failed.
 * @param {CSSStyleSheet} sheet
 * @returns {Promise<string>}
 */
async function textOf(sheet) {
  const asked = fetch(sheet.href ?? "", { signal: timeout(8 * RETRY_MS) });
  const text = await asked.then((answer) => (answer.ok ? answer.text() : null)).catch(() => null);
  return text ?? new Promise((retry) => setTimeout(retry, RETRY_MS)).then(() => textOf(sheet));
}

/** @param {CSSStyleSheet} sheet */
async function rewrite(sheet) {
  const text = await textOf(sheet);
  if (rewritten(text) === text) return;
  // The security policy forbids a `style` element, so the sheet gets one rule that holds all the others.
  while (sheet.cssRules.length) sheet.deleteRule(0);
  sheet.insertRule(`@media all { ${rewritten(text)} }`);
}

export async function rewriteStyles() {
  const { style } = document.documentElement;
  // Some of these rules cover a pupil's hand from the projector.
  style.opacity = "0";
  const measure = () => style.setProperty("--dvh", `${innerHeight / 100}px`);
  measure();
  addEventListener("resize", measure);
  await Promise.all([...document.styleSheets].map(rewrite));
  update();
  style.opacity = "";
  changes.observe(document, { subtree: true, childList: true, attributes: true });
  addEventListener("change", update);
}
