// The sheets and the address follow what is chosen, and the focus stays where it is.

addEventListener("htmx:configRequest", ({ detail }) => {
  // Each game has its own numbers of players.
  if (detail.triggeringEvent.target.name === "game") detail.formData.delete("players");
});

addEventListener("htmx:afterSettle", ({ detail }) => history.replaceState(null, "", detail.xhr.responseURL));
