import { byId, find } from "../ui/dom.js";
import { keptFields, restore, write } from "./unsent.js";

const form = byId("new-deck");
const noAnswer = byId("no-answer");
const tooLarge = byId("too-large");

keptFields().forEach(restore);

form.addEventListener("htmx:beforeRequest", () => (noAnswer.hidden = tooLarge.hidden = true));
form.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  tooLarge.hidden = xhr.status !== 413;
  noAnswer.hidden = xhr.status === 200 || !tooLarge.hidden;
  // The button lost the focus while it was disabled.
  if (xhr.status !== 200) find("button", form).focus();
  // Any other redirect is to the sign-in page.
  if (!xhr.getResponseHeader("HX-Redirect")?.startsWith(form.dataset.decks ?? "")) return;
  for (const field of keptFields()) write(field, "");
  form.classList.add("leaving");
  find("button", form).hidden = true;
});
