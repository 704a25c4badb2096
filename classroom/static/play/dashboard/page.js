// The dashboard's menus, and what it says when the network fails.

import "./drag.js";
import "./steady.js";

const menu = document.getElementById("menu");
const toast = document.getElementById("toast");
const offline = document.getElementById("offline");
const closeMenus = () => document.querySelectorAll("dialog[open]").forEach((dialog) => dialog.close());

addEventListener("acted", closeMenus);

addEventListener("htmx:afterSwap", ({ target }) => {
  if (target === menu && !menu.open) menu.showModal();
  // An open menu would hide what the toast says.
  if (target === toast) closeMenus();
});

addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.xhr.status === 503 && detail.xhr.getResponseHeader("Retry-After")) {
    closeMenus();
    toast.replaceChildren(document.getElementById("not-storing").content.cloneNode(true));
  } else if (detail.requestConfig.elt.id === "refresher") {
    offline.hidden = Boolean(detail.successful);
  } else if (!detail.successful && !detail.xhr.getResponseHeader("HX-Redirect")) {
    closeMenus();
    toast.replaceChildren(document.getElementById("failed").content.cloneNode(true));
  }
});

// A tablet that wakes shows an old board, and may be waiting on a request that is dead.
function wake() {
  htmx.trigger("#refresher", "htmx:abort");
  htmx.trigger("#refresher", "woke");
}
document.addEventListener("visibilitychange", () => document.hidden || wake());
addEventListener("online", wake);
addEventListener("offline", () => (offline.hidden = false));
