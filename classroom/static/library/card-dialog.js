// The dialog in which one card is changed, added or removed.

import { byId, find, findAll } from "../ui/dom.js";
import { newId } from "./storage.js";
import { keep } from "./unsent.js";

const dialog = byId("card-dialog", HTMLDialogElement);
const text = find("[name=text]", dialog, HTMLInputElement);
const to = find("[name=to]", dialog, HTMLSelectElement);
const section = find("[name=section]", dialog, HTMLInputElement);
const level = /** @type {RadioNodeList} */ (text.form?.elements.namedItem("level"));
const fixedChoices = [...to.options];
const draft = newId();

// Should the page go with the dialog open, the text comes back in the box for pasting.
text.addEventListener("input", () => keep("paste", text.value, draft));
dialog.addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close("cancel"));

/**
 * @param {HTMLElement} button
 * @param {(edit: DeckEdit) => void} send
 */
export function openCard(button, send) {
  const { card: kind = "", value = "", form = "", was = "" } = button.dataset;
  for (const part of findAll("[data-for]", dialog)) {
    part.hidden = !part.dataset.for?.split(" ").includes(kind);
  }
  const values = findAll("[data-simplest]").map((row) => row.dataset.simplest);
  to.replaceChildren(...fixedChoices, ...values.filter(Boolean).map((each) => new Option(each, each)));
  to.value = "";
  text.value = kind === "add" ? "" : was;
  level.value = button.dataset.level || "1";
  section.value = button.dataset.section ?? "";
  byId("card-preview").replaceChildren();
  text.dispatchEvent(new Event("shown"));

  const chosen = () => ({ text: text.value.trim(), level: level.value, to: to.value, section: section.value });
  const before = JSON.stringify(chosen());
  // A tap outside the dialog saves too: only Cancel and Escape throw typing away.
  dialog.onclose = () => {
    const isChanged = chosen().text && JSON.stringify(chosen()) !== before;
    if (dialog.returnValue === "remove") {
      send({ action: "remove", value, form, was });
    } else if (dialog.returnValue !== "cancel" && isChanged) {
      send({ action: kind === "add" ? "add" : "change", value, form, was, ...chosen() });
    }
    keep("paste", "", draft);
  };
  dialog.returnValue = "";
  dialog.showModal();
}
