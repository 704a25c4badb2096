// Modal dialogs, as far as Kortlek uses them, for Safari before 15.4.

const STYLES = `@media all {
  dialog { position: fixed; inset: 0; height: fit-content; max-height: calc(100% - 2rem); margin: auto; overflow: auto; }
  dialog[open] { display: block; }
  dialog:not([open]) { display: none !important; }
  dialog[open]:not(.cover) { box-shadow: 0 0 0 100vmax #000a; }
}`;
const STOPS = "[autofocus], button:enabled, input:not([type=hidden]), select, textarea, summary, a[href], [tabindex]";

/** @type {{ dialog: HTMLDialogElement, opener: Element | null }[]} */
let opened = [];
const topmost = () => opened.filter(({ dialog }) => dialog.isConnected && dialog.open).pop()?.dialog;

/** @param {HTMLDialogElement} dialog */
function focusIn(dialog) {
  const stops = /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll(STOPS)]);
  (stops.find((stop) => stop.offsetParent) ?? Object.assign(dialog, { tabIndex: -1 })).focus();
}

/** @type {ThisType<HTMLDialogElement> & Partial<HTMLDialogElement>} */
const members = {
  returnValue: "",
  onclose: null,
  get open() {
    return this.hasAttribute("open");
  },
  showModal() {
    if (this.open) return;
    opened.push({ dialog: this, opener: document.activeElement });
    for (const [name, value] of Object.entries({ open: "", role: "dialog", "aria-modal": "true" }))
      this.setAttribute(name, value);
    this.style.zIndex = String(1000 + opened.length);
    focusIn(this);
  },
  close(value) {
    if (!this.open) return;
    const opener = opened.find(({ dialog }) => dialog === this)?.opener;
    opened = opened.filter(({ dialog }) => dialog !== this);
    this.removeAttribute("open");
    if (value !== undefined) this.returnValue = value;
    if (opener instanceof HTMLElement) opener.focus();
    setTimeout(() => {
      const event = new Event("close");
      this.dispatchEvent(event);
      this.onclose?.(event);
    });
  },
};

/**
 * What is behind a dialog cannot be reached, and a tap there is one on the dialog's backdrop.
 * @param {UIEvent} event
 */
function keepInside(event) {
  const dialog = topmost();
  if (!dialog || dialog.contains(event.target) || !event.isTrusted) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (event.type === "click") dialog.click();
  if (event.type === "focusin") focusIn(dialog);
}

/** @param {SubmitEvent} event */
function closeWithForm(event) {
  const { target: form, submitter } = event;
  if (event.defaultPrevented) return;
  if ((submitter?.getAttribute("formmethod") ?? form.getAttribute("method")) !== "dialog") return;
  event.preventDefault();
  /** @type {HTMLDialogElement | null} */ (form.closest("dialog"))?.close(
    submitter?.getAttribute("value") ?? undefined,
  );
}

/** @param {CSSStyleSheet | null} firstSheet */
export function addDialogs(firstSheet) {
  firstSheet?.insertRule(STYLES);
  Object.defineProperties(
    Object.getPrototypeOf(document.createElement("dialog")),
    Object.getOwnPropertyDescriptors(members),
  );
  const isDialog = (/** @type {Element | null} */ element) => element?.localName === "dialog";
  Object.assign(window, { HTMLDialogElement: { [Symbol.hasInstance]: isDialog } });
  for (const type of /** @type {const} */ (["pointerdown", "click", "focusin"]))
    addEventListener(type, keepInside, true);
  addEventListener("keydown", (event) => event.key === "Escape" && !event.defaultPrevented && topmost()?.close());
  addEventListener("submit", closeWithForm);
}
