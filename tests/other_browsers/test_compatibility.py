"""Scripts, styles and markup against MDN's data for the oldest browsers that Kortlek works in.

Write whole selectors for nested rules, `(max-width: 39.99rem)` for `(width < 40rem)`, and use
static/ui/timeout.js for `AbortSignal.timeout`. Container units need a fallback under
`@supports not`. `:has()`, `:focus-visible` and `dvh` work in style sheets, as does what `ALLOWED`
lists: static/ui/browser.js loads static/old-browsers where they are missing.
"""

import json
import shutil
import subprocess
from fnmatch import fnmatch
from pathlib import Path

import django_htmx
import pytest

from tests.other_browsers.programs import missing

ROOT = Path(__file__).parents[2]
HTMX = Path(django_htmx.__file__).parent / "static/django_htmx/htmx-2.min.js"

# What may be used though it is missing, and in which files. A name is the end of MDN's key.
ALLOWED = [
    # static/old-browsers supplies these.
    ("*", "dialog HTMLDialogElement backdrop inert submitter Array.at"),
    ("*.css", "has focus-visible overflow-wrap.anywhere viewport_percentage_units_dynamic"),
    ("*/old-browsers/*", "has focus-visible"),
    ("*/ui/browser.js", "has"),
    # These ask first, or have a fallback.
    ("*.min.js", "moveBefore parseHTMLUnsafe_static startViewTransition nonce isError"),
    ("*/play/confetti.js", "popover showPopover"),
    ("*/play/focus.js", "checkVisibility options_visibilityProperty_parameter"),
    ("*/play/sound.js", "userActivation"),
    ("*/eights/worked-cards.css", "container-type container_query_length_units"),
    ("*/nine-alike/floor.css", "container-type container_query_length_units"),
    ("*/play/projector-goal.css", "subgrid"),
    ("*/ui/steps.css", "min-content"),
    ("*/ui/maths.css", "math-style font-family.math"),
    # Without these, something is plainer, is placed a little otherwise, or scrolls.
    ("*.css", "*-webkit-* *-moz-* cursor.* accent-color scrollbar-* text-wrap resize field-sizing"),
    ("*.css", "align-*.start align-*.end place-self.* justify-content.end *-content.safe"),
    ("*.css", "contain overflow-x.clip overscroll-behavior scroll-behavior"),
    ("*.css", "forced-color* outline paint-order page size break-after.avoid"),
    ("*/reports/moves.css", "color-mix"),
    ("*/practice/table.css", "of_syntax"),
    ("*.js", "options_preventScroll_parameter isComposing wheel_event"),
    ("*.html", "autofocus autocapitalize autocorrect loading details.name"),
    # Functions of Kortlek's own.
    ("*.js", "Window.open Window.restore"),
]


def unsupported(files):
    if not (shutil.which("node") and (ROOT / "node_modules").is_dir()):
        missing("npm")
    command = ["node", Path(__file__).with_name("unsupported.mjs"), *files]
    uses = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return [use for use in uses if not is_allowed(use)]


def is_allowed(use):
    names = " ".join(names for files, names in ALLOWED if fnmatch(use["file"], files)).split()
    return any(fnmatch(use["feature"], f"*.{name}") for name in names)


def test_nothing_is_used_that_the_oldest_browsers_lack():
    patterns = ["classroom/static/**/*.js", "classroom/static/**/*.css", "templates/**/*.html"]
    # MathML and drawings are written in Python.
    files = [file for pattern in [*patterns, "games/**/*.py"] for file in ROOT.glob(pattern)]
    uses = unsupported([*files, HTMX])
    assert not uses, "\n".join("{file}:{line}: {feature}".format(**use) for use in uses)


@pytest.fixture
def samples(tmp_path):
    texts = {
        "js": [
            "form.requestSubmit()", "AbortSignal.timeout(1)", "cards.findLast(f)",
            "Object.hasOwn(a, b)", "structuredClone(a)", "new BroadcastChannel('a')",
            "/(?<=a)b/", "class A { static {} }", "await a", "find('li:has(b)')",
            "crypto.randomUUID()", "navigator.clipboard.writeText(a)",
        ],
        "css": [
            "a { b { color: red; } }", "a { & b { color: red; } }", "@layer a;",
            "@container (min-width: 1px) {}", "@media (width < 1px) {}", "a { width: 1cqw; }",
            "a { color: color-mix(in srgb, red, blue); }", "a { mask: none; }", "a:user-invalid {}",
        ],
        "html": ["<p {% if a > b %}popover{% endif %}>", "<search>", "<menclose>"],
    }  # fmt: skip
    return {tmp_path / f"{n}.{kind}": text for kind in texts for n, text in enumerate(texts[kind])}


def test_each_kind_of_use_is_found(samples):
    for file, text in samples.items():
        file.write_text(text)
    found = {Path(use["file"]) for use in unsupported(samples)}
    assert not [text for file, text in samples.items() if file not in found]
