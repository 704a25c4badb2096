// The keypad and the typeset preview of a typed answer.

import { find, findAll } from "../ui/dom.js";
import { typeset } from "./table.js";

const PAUSE_MS = 120;
const PATIENCE_MS = 600;

/**
 * `form` holds play/typed_answer.html and an #preview.
 * @param {Element} form
 */
export function prepareTyping(form, typed = "") {
  const field = find("#typed", form, HTMLInputElement);
  const preview = find("#preview", form);
  find("#typed-problem", form).textContent = "";

  let pause = 0;
  async function showPreview() {
    if (!field.isConnected) return;
    const text = field.value;
    // The server typesets it. On a bad network, an earlier text would pass for this one.
    const late = setTimeout(() => text === field.value && preview.replaceChildren(text), PATIENCE_MS);
    const html = text && (await typeset(text));
    clearTimeout(late);
    if (text !== field.value) return;
    // Half-typed text, such as "2x+", leaves the last preview standing, but faint.
    if (html || !text) preview.innerHTML = html;
    preview.classList.toggle("is-behind", !html);
  }
  field.oninput = () => {
    clearTimeout(pause);
    pause = setTimeout(showPreview, PAUSE_MS);
  };

  // The field shows what was sent, until that has been answered.
  const isSent = () => !!form.querySelector(".is-sent");
  field.onbeforeinput = () => !isSent();

  for (const key of findAll("[data-key]", form)) {
    // The caret stays in the field.
    key.onmousedown = (event) => event.preventDefault();
    key.onclick = () => isSent() || press(field, key.dataset.key ?? "");
  }
  field.value = typed;
  preview.replaceChildren();
  showPreview();
}

/**
 * @param {HTMLInputElement} field
 * @param {string} key
 */
function press(field, key) {
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  const from = key || start < end ? start : Math.max(start - 1, 0);
  if (field.value.length + key.length <= field.maxLength) field.setRangeText(key, from, end, "end");
  field.focus();
  field.dispatchEvent(new Event("input"));
}
