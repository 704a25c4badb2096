// The projector's list of who is missing can be held still.

import { byId } from "../ui/dom.js";

addEventListener("htmx:beforeRequest", (event) => byId("freeze", HTMLInputElement).checked && event.preventDefault());

// The class has been erased, or is no longer this teacher's, so its names must leave the wall.
addEventListener("htmx:responseError", ({ detail }) => detail.xhr.status === 404 && location.reload());
