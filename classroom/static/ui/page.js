// What every page does. Markup asks for it with data attributes.

import { byId, findAll } from "./dom.js";

addEventListener("DOMContentLoaded", () => document.documentElement.classList.add("has-scripts"));

// A page restored by the Back button may belong to a pupil who has since logged out.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Links to the projector open in the tab of that name. A tab that has left it gives the name up,
// or Back would lead from the projector to the teacher's own pages.
if (window.name === "projector" && !document.querySelector("body.projector")) window.name = "";

addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// A second tap would send the form again, and the page would show the answer to that one.
const SENDING_MS = 3000;
/** @type {{ form?: Element, submitter?: Element | null, timeStamp: number }} */
let sent = { timeStamp: 0 };

addEventListener("submit", (event) => {
  const { target: form, submitter, timeStamp } = event;
  if (event.defaultPrevented || (submitter?.getAttribute("formmethod") ?? form.method) !== "post") return;
  if (sent.form === form && sent.submitter === submitter && timeStamp - sent.timeStamp < SENDING_MS)
    event.preventDefault();
  else sent = { form, submitter, timeStamp };
});

// Enter presses a form's first button, unless the field names another.
addEventListener("keydown", (event) => {
  const button = event.key === "Enter" && !event.isComposing && event.target.dataset?.enter;
  if (!button) return;
  event.preventDefault();
  byId(button).click();
});

/**
 * A form that comes back with errors starts at the first of them.
 * @param {ParentNode} within
 */
function focusFirstError(within) {
  const error = within.querySelector(".field-error") ?? within.querySelector("#form-error");
  const part = error?.closest(".field, form");
  const typed = 'input:not([type="radio"], [type="checkbox"], [type="hidden"]), select, textarea';
  const field = part?.querySelector("[required]") ?? part?.querySelector(typed) ?? part?.querySelector("input");
  if (error?.id === "form-error") {
    field?.setAttribute("aria-describedby", `form-error ${field.getAttribute("aria-describedby") ?? ""}`);
  }
  field?.focus();
}

focusFirstError(document);
// After a morph, the target can be a text node.
addEventListener("htmx:afterSettle", ({ target }) => target instanceof Element && focusFirstError(target));

for (const button of findAll("[data-goes-back]")) {
  button.hidden = history.length < 2;
  button.addEventListener("click", () => history.back());
}

addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  const dialog = target.closest("[data-opens]")?.dataset.opens;
  if (dialog) byId(dialog, HTMLDialogElement).showModal();
  if (target instanceof HTMLDialogElement) target.close();
});
