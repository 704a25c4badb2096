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
  const field = within.querySelector?.(".field-error")?.closest(".field");
  field?.querySelector(":is(input, select, textarea):not([hidden])")?.focus();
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
