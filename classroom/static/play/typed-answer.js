// The keypad and the typeset preview of a typed answer.

import { typeset } from "./table.js";

const PAUSE_MS = 120;

// `form` holds play/typed_answer.html and an #preview. `expression` gives the letters to offer.
export function startTyping(form, expression, typed = "", problem = "") {
  const field = form.querySelector("#typed");
  const preview = form.querySelector("#preview");
  form.querySelector("#typed-problem").textContent = problem;
  form.querySelector(".letters").append(...lettersIn(expression).map(letterKey));

  let pause;
  async function showPreview() {
    if (!field.isConnected) return;
    const text = field.value;
    const html = text && (await typeset(text));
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

  for (const key of form.querySelectorAll("[data-key]")) {
    // The caret stays in the field.
    key.onmousedown = (event) => event.preventDefault();
    key.onclick = () => isSent() || press(field, key.dataset.key);
  }
  field.value = typed;
  field.focus();
  showPreview();
}

function press(field, key) {
  const { selectionStart: start, selectionEnd: end } = field;
  const from = key || start < end ? start : Math.max(start - 1, 0);
  if (field.value.length + key.length <= field.maxLength) field.setRangeText(key, from, end, "end");
  field.focus();
  field.oninput();
}

function lettersIn(expression) {
  const letters = [...expression.querySelectorAll("mi")].map((letter) => letter.textContent);
  return [...new Set(letters.filter((letter) => /^\p{L}$/u.test(letter)))].sort();
}

function letterKey(letter) {
  const key = Object.assign(document.createElement("button"), { type: "button", tabIndex: -1 });
  key.append(Object.assign(document.createElement("i"), { textContent: letter }));
  key.dataset.key = letter;
  return key;
}
