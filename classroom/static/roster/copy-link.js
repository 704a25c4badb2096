// navigator.clipboard is missing over plain HTTP, which is how a teacher's laptop serves.

import { find, findAll } from "../ui/dom.js";

for (const button of findAll("[data-copied]", document, HTMLButtonElement)) {
  button.addEventListener("click", () => {
    getSelection()?.selectAllChildren(find("code", button.form));
    if (document.execCommand("copy")) button.textContent = button.dataset.copied ?? "";
  });
}
