"""Checks of a page as it stands: axe-core's rules, and that it fits a narrow screen."""

import functools
import os
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "best-practice"]
# A 1280 px window at 400 % zoom, which is WCAG's width for reflow, and at 200 %.
NARROW, ZOOMED = {"width": 320, "height": 568}, {"width": 640, "height": 360}
MOST_SHOWN = 4

RUN_AXE = """async (runOnly) => {
  // axe cannot judge text on a gradient, so the cloth is made flat, in its lightest colour.
  const { style } = document.documentElement;
  style.setProperty("--felt-cloth", "none");
  style.setProperty("--felt-dark", "var(--felt)");
  // Colours on their way from one value to another would be judged half-way.
  for (const each of document.getAnimations()) {
    if (each instanceof CSSTransition) each.finish();
  }
  const options = { runOnly, resultTypes: ["violations"], preload: false, selectors: false };
  const { violations } = await axe.run(document, options);
  for (const name of ["--felt-cloth", "--felt-dark"]) style.removeProperty(name);
  return violations;
}"""

SIDEWAYS = """() => {
  const page = document.documentElement;
  const name = (each) => each.cloneNode().outerHTML.slice(0, 120);
  const all = [...document.body.querySelectorAll("*")];
  const isRegion = `:is([tabindex="0"], nav):is([aria-label], [aria-labelledby]),
    textarea, input, select`;
  const faults = all
    .filter((each) => each.scrollWidth > each.clientWidth + 1 && !each.matches(isRegion))
    .filter((each) => /auto|scroll/.test(getComputedStyle(each).overflowX))
    .map((each) => `${name(each)} scrolls sideways, and is not a labelled region`);
  if (page.scrollWidth > page.clientWidth) {
    const out = all.filter((each) => each.getBoundingClientRect().right > page.clientWidth + 1);
    faults.push(`the page is ${page.scrollWidth} px wide: ${out.slice(0, 3).map(name).join(" ")}`);
  }
  return faults;
}"""


@functools.cache
def _axe_source():
    if not AXE.exists():
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("axe-core is missing. Install npm, and run scripts/install dev.")
    return AXE.read_text()


def _load_axe(page):
    """Not as a script element, so the page's own policy stays in force."""
    if page.evaluate("'loadAxe' in window"):
        page.evaluate("() => { window.axe ?? loadAxe() }")
        return
    # For the tab's later pages: Chromium compiles such a script once for them all.
    page.add_init_script(f"window.loadAxe = () => {{ {_axe_source()} }}")
    page.evaluate(f"() => {{ window.loadAxe = () => {{}}; {_axe_source()} }}")


def _violations(page, run_only, scheme):
    page.emulate_media(color_scheme=scheme)
    faults = []
    for rule in page.evaluate(RUN_AXE, run_only):
        faults.append(f"{rule['id']} ({scheme}, {len(rule['nodes'])} times): {rule['help']}")
        for node in rule["nodes"][:MOST_SHOWN]:
            checks = node["any"] + node["all"] + node["none"]
            faults[-1] += f"\n    {node['html'][:160]}\n      {checks[0]['message']}"
    return faults


def axe_faults(page):
    """Every rule in light mode, and then the rules about colour in dark mode."""
    _load_axe(page)
    faults = _violations(page, RULES, "light")
    faults += _violations(page, ["color-contrast", "link-in-text-block"], "dark")
    page.emulate_media(color_scheme="light")
    return faults


def reflow_faults(page, sizes=(NARROW,)):
    own, faults = page.viewport_size, []
    for size in sizes:
        _resize(page, size)
        faults += page.evaluate(SIDEWAYS)
    _resize(page, own)
    return faults


def _resize(page, size):
    if size != page.viewport_size:
        page.set_viewport_size(size)


def assert_accessible(page, state=""):
    faults = axe_faults(page) + reflow_faults(page)
    assert not faults, "\n".join([f"{page.url} {state}", *faults])
