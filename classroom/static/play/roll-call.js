// The projector's list of who is missing can be held still.

addEventListener("htmx:beforeRequest", (event) => document.getElementById("freeze").checked && event.preventDefault());

// The class has been erased, or is no longer this teacher's, so its names must leave the wall.
addEventListener("htmx:responseError", ({ detail }) => detail.xhr.status === 404 && location.reload());
