// The projector's list of who is missing can be held still.

addEventListener("htmx:beforeRequest", (event) => document.getElementById("freeze").checked && event.preventDefault());
