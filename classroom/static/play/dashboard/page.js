// The dashboard's menus, and what it says when a tap fails.

import { byId, findAll, fromTemplate } from "../../ui/dom.js";
import "./drag.js";
import "./refresh.js";

const menu = byId("menu", HTMLDialogElement);
const toast = byId("toast");

function closeMenus() {
  for (const dialog of findAll("dialog[open]", document, HTMLDialogElement)) dialog.close();
}

addEventListener("acted", closeMenus);

addEventListener("htmx:afterSwap", ({ target }) => {
  if (target === menu && !menu.open) menu.showModal();
  // A part of a menu has been replaced, and with it the control that had the focus.
  if (menu.contains(target) && !menu.contains(document.activeElement)) target.querySelector("select, button")?.focus();
  // An open menu would hide what the toast says.
  if (target === toast) closeMenus();
});

addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.xhr.status === 503 && detail.xhr.getResponseHeader("Retry-After")) {
    closeMenus();
    toast.replaceChildren(fromTemplate("not-storing"));
  } else if (detail.xhr.status === 403) {
    // A sign-in in another tab has replaced this page's CSRF token.
    location.reload();
  } else if (detail.xhr.status === 404) {
    closeMenus();
    toast.replaceChildren(fromTemplate("gone"));
    dispatchEvent(new Event("acted"));
  } else if (!detail.successful && !detail.xhr.getResponseHeader("HX-Redirect")) {
    closeMenus();
    toast.replaceChildren(fromTemplate("failed"));
  }
});
