// The link's secret comes after "#", and reaches the server in a cookie, which no proxy logs.

import { byId } from "../ui/dom.js";

const incomplete = byId("incomplete-link");

function openLink() {
  const secret = location.hash.slice(1);
  if (!/^[\w.-]+$/.test(secret)) {
    incomplete.hidden = false;
    return;
  }
  const secure = location.protocol === "https:" ? "; Secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore is missing over plain HTTP.
  document.cookie = `${incomplete.dataset.mark}=${secret}; Path=/; SameSite=Lax${secure}`;
  // Without the secret, so that a browser that refuses cookies does not go round for ever.
  location.replace(location.pathname);
}

addEventListener("hashchange", openLink);
openLink();
