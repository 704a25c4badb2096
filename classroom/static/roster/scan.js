// The QR code on a login card or the projector carries the code after "#", which a browser never sends in a request.

import { byId, find } from "../ui/dom.js";

function logInFromAddress() {
  const code = location.hash.slice(1);
  if (!/^[A-Z0-9]{8,10}$/.test(code)) return;
  // Keep the code out of the address bar, and away from the Back button.
  history.replaceState(null, "", location.pathname);
  const form = byId("log-in", HTMLFormElement);
  find("[name=code]", form, HTMLInputElement).value = code;
  form.submit();
}

addEventListener("hashchange", logInFromAddress);
logInFromAddress();
