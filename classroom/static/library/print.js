// The sheets always show what is chosen.
const form = document.getElementById("pack-choices");

form?.addEventListener("change", ({ target }) => {
  // Each game has its own numbers of players.
  if (target.name === "game" && form.elements.players) form.elements.players.disabled = true;
  form.requestSubmit();
});
