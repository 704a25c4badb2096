// What every page does. Markup asks for it with data attributes.

addEventListener("DOMContentLoaded", () => document.documentElement.classList.add("has-scripts"));

// A page restored by the Back button may belong to a pupil who has since logged out.
addEventListener("pageshow", (event) => event.persisted && location.reload());

addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// Shows that a slow form is on its way, and keeps an impatient second tap from sending it again.
const PATIENCE_MS = 20_000;

addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!submitter || !form.matches("[data-takes-time]")) return;
  if (form.querySelector("[aria-busy]")) return event.preventDefault();
  submitter.ariaBusy = "true";
  setTimeout(() => (submitter.ariaBusy = null), PATIENCE_MS);
});

addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  const opener = target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
  if (target instanceof HTMLDialogElement) target.close();
});
