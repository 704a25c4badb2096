// Shows only the fields that the choices for the classes call for.

import { find, findAll } from "../ui/dom.js";

const rows = findAll(".next-year");

function show() {
  const actions = rows.map((row) => find("select", row, HTMLSelectElement).value);
  rows.forEach((row, index) => {
    find(".next-name", row).hidden = actions[index] === "archive";
  });
  const isNeeded = actions.includes("regroup") || actions.includes("join");
  find("#new-classes").hidden = !isNeeded && !find("#new-classes input", document, HTMLInputElement).value;
}

if (rows.length) {
  show();
  addEventListener("change", show);
}
