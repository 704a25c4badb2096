import { restore, write } from "./unsent.js";

const form = document.getElementById("new-deck");
const noAnswer = document.getElementById("no-answer");
const tooLarge = document.getElementById("too-large");
const fields = () => form.querySelectorAll("[data-keeps]");

fields().forEach(restore);

form.addEventListener("htmx:beforeRequest", () => (noAnswer.hidden = tooLarge.hidden = true));
form.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  tooLarge.hidden = xhr.status !== 413;
  noAnswer.hidden = xhr.status === 200 || !tooLarge.hidden;
  // The button lost the focus while it was disabled.
  if (xhr.status !== 200) form.querySelector("button").focus();
  // Any other redirect is to the sign-in page.
  if (!xhr.getResponseHeader("HX-Redirect")?.startsWith(form.dataset.decks)) return;
  for (const field of fields()) write(field, "");
  form.classList.add("leaving");
  form.querySelector("button").hidden = true;
});
