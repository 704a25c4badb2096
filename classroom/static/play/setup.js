// Typing a number picks the option that it belongs to.
addEventListener("input", ({ target }) => {
  if (target.dataset.picks) document.getElementById(target.dataset.picks).checked = true;
});
