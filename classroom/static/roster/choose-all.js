// Buttons that make one choice for a whole list of pupils.

import { findAll } from "../ui/dom.js";

// A name that could be either of two pupils is left for the teacher.
for (const button of findAll("[data-choose-all]")) {
  button.addEventListener("click", () => {
    for (const select of findAll(".choices select", document, HTMLSelectElement)) {
      const fitting = [...select.options].filter(({ value }) => value.split(" ")[0] === button.dataset.chooseAll);
      if (fitting.length === 1) select.value = fitting[0].value;
    }
  });
}

for (const button of findAll("[data-tick-all]")) {
  button.addEventListener("click", () => {
    const boxes = findAll(`[name="${button.dataset.tickAll}"]`, document, HTMLInputElement);
    const areAllTicked = boxes.every((box) => box.checked);
    for (const box of boxes) box.checked = !areAllTicked;
  });
}
