// Keeps the library's filters in the address. htmx would, but its history is turned off.

addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (detail.successful && target.matches(".filters")) history.replaceState(null, "", detail.xhr.responseURL);
});
