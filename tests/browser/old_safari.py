"""Takes from Chromium what Kortlek would use and Safari 15.0 lacks."""

import re
from pathlib import Path

from django.contrib.staticfiles import finders

WITHOUT_NEWER_APIS = """
for (const name of ["show", "showModal", "close", "open", "returnValue"]) {
  delete HTMLDialogElement.prototype[name];
}
for (const name of ["inert", "onclose", "popover", "showPopover"]) {
  delete HTMLElement.prototype[name];
}
delete window.HTMLDialogElement;
delete window.structuredClone;
delete AbortSignal.timeout;
delete HTMLFormElement.prototype.requestSubmit;
delete SubmitEvent.prototype.submitter;
delete Element.prototype.checkVisibility;
delete Element.prototype.moveBefore;
delete Navigator.prototype.userActivation;
delete Document.parseHTMLUnsafe;
delete Document.prototype.startViewTransition;
delete Object.hasOwn;
for (const name of ["at", "findLast", "toSorted"]) delete Array.prototype[name];
const supports = CSS.supports;
CSS.supports = (...asked) => !asked[0].includes(":has(") && supports(...asked);
"""
# A misspelt name is one that the browser does not know.
NEVER_SUPPLIED = r"container-type|\bcontain(?=:)|(?<=\d)cq[wh]|subgrid|color-mix|safe(?= )|: clip\b"
SUPPLIED = r":has(?=\()|:focus-visible|(?<=\d)dvh|anywhere|::backdrop"


def misspell_styles(route):
    file = Path(finders.find(route.request.url.split("/", 5)[-1]))
    is_parsed = route.request.resource_type == "stylesheet"
    unknown = f"{NEVER_SUPPLIED}|{SUPPLIED}" if is_parsed else NEVER_SUPPLIED
    text = re.sub(unknown, r"\g<0>x", file.read_text())
    if file.name == "controls.css":
        text = "@layer { dialog { all: unset; } }" + text
    route.fulfill(body=text, content_type="text/css")


def imitate(page):
    page.add_init_script(WITHOUT_NEWER_APIS)
    page.route("**/*.css", misspell_styles)
