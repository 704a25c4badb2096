// Elements that a template must have. One that is missing, or of another type, is an error.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode | null} [within]
 * @param {new () => T} [type]
 */
export const find = (selector, within = document, type) => checked(within?.querySelector(selector), selector, type);

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @param {new () => T} [type]
 */
export const findAll = (selector, within = document, type) =>
  [...within.querySelectorAll(selector)].map((element) => checked(element, selector, type));

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 */
export const byId = (id, type) => checked(document.getElementById(id), id, type);

/** @param {string} id */
export const fromTemplate = (id) => byId(id, HTMLTemplateElement).content.cloneNode(true);

/**
 * @template {Element} [T=HTMLElement]
 * @param {unknown} element
 * @param {string} name
 * @param {new () => T} [type]
 */
function checked(element, name, type) {
  if (element instanceof (type ?? HTMLElement)) return /** @type {T} */ (element);
  throw new TypeError(`The page has no ${name} of the expected type`);
}
