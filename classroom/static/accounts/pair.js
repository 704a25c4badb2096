// The pairing code carries its secret after "#", which a browser never sends in a request.

import { byId } from "../ui/dom.js";

function takeSecret() {
  const secret = location.hash.slice(1);
  if (secret) byId("secret", HTMLInputElement).value = secret;
  const hasSecret = Boolean(byId("secret", HTMLInputElement).value);
  byId("pair").hidden = !hasSecret;
  byId("no-secret").hidden = hasSecret;
  // Keep it out of the address bar, and away from the Back button.
  history.replaceState(null, "", location.pathname);
}

addEventListener("hashchange", takeSecret);
takeSecret();
