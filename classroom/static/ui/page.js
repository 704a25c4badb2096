// What every page does. Markup asks for it with data attributes.

addEventListener("DOMContentLoaded", () => document.documentElement.classList.add("has-scripts"));

// A page restored by the Back button may belong to a pupil who has since logged out.
addEventListener("pageshow", (event) => event.persisted && location.reload());

addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// A form that comes back with errors starts at the first of them.
function focusFirstError(within) {
  const error = within.querySelector?.(".field-error") ?? within.querySelector?.("#form-error");
  const part = error?.closest(".field, form");
  const typed = 'input:not([type="radio"], [type="checkbox"], [type="hidden"]), select, textarea';
  const field = part?.querySelector("[required]") ?? part?.querySelector(typed) ?? part?.querySelector("input");
  if (error?.id === "form-error") {
    field?.setAttribute("aria-describedby", `form-error ${field.getAttribute("aria-describedby") ?? ""}`);
  }
  field?.focus();
}

focusFirstError(document);
addEventListener("htmx:afterSettle", ({ target }) => focusFirstError(target));

for (const button of document.querySelectorAll("[data-goes-back]")) {
  button.hidden = history.length < 2;
  button.addEventListener("click", () => history.back());
}

addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  const opener = target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
  if (target instanceof HTMLDialogElement) target.close();
});
