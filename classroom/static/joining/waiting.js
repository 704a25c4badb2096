// Asks whether the teacher has answered. The page that is then loaded logs in, or says why not.

import { byId } from "../ui/dom.js";

const EVERY_MS = 2000;
const TIMEOUT_MS = 8000;

async function look() {
  const request = new AbortController();
  setTimeout(() => request.abort(), TIMEOUT_MS);
  const options = { headers: { "Kortlek-Seen": "waiting" }, signal: request.signal };
  const answer = await fetch(location.pathname, { ...options, cache: "no-store" }).catch(() => null);
  byId("offline").hidden = Boolean(answer?.ok);
  if (answer?.status === 200) location.reload();
  else setTimeout(look, EVERY_MS);
}

setTimeout(look, EVERY_MS);
