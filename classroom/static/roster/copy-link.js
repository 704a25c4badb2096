// navigator.clipboard is missing over plain HTTP, which is how a teacher's laptop serves.

for (const button of document.querySelectorAll("[data-copied]")) {
  button.addEventListener("click", () => {
    getSelection().selectAllChildren(button.form.querySelector("code"));
    if (document.execCommand("copy")) button.textContent = button.dataset.copied;
  });
}
