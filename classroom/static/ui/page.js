// What every page does. Markup asks for it with data attributes.

// A page restored by the Back button may belong to a pupil who has since logged out.
addEventListener("pageshow", (event) => event.persisted && location.reload());

addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  const opener = target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
  if (target instanceof HTMLDialogElement) target.close();
});
