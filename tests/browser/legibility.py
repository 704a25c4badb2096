"""Measures the maths on a page as it stands: none of it is small, cut off or covered."""

SMALLEST_PX = 12

SETTLED = """async () => {
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}"""
FAULTS = """(smallest) => {
  const faults = [];
  const within = (box, room) => box.left >= room.left - 1 && box.right <= room.right + 1
    && box.top >= room.top - 1 && box.bottom <= room.bottom + 1;
  const parts = (maths) => [...maths.querySelectorAll("mi, mn, mo, mtext")];
  // In a fanned hand the corner is read, and the next row may lie over all of the middle.
  const isCopy = (maths) => maths.closest(".hand .middle")
    && maths.closest(".card").querySelector(".corner math")?.checkVisibility();
  const front = document.querySelector("dialog[open], .sheet:not([hidden])") ?? document;
  for (const each of document.getAnimations()) {
    if (each.effect.getComputedTiming().endTime < Infinity) each.finish();
  }
  for (const maths of front.querySelectorAll("math")) {
    if (!maths.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const blame = (fault) => faults.push(`${maths.textContent} ${fault}`);
    const px = Math.min(...parts(maths).map((one) => parseFloat(getComputedStyle(one).fontSize)));
    if (px < smallest) blame(`has a part of ${px} px`);

    // What a pupil can scroll to is not cut off.
    if (!isCopy(maths)) maths.scrollIntoView({ block: "center" });
    const box = maths.getBoundingClientRect();
    const holder = maths.closest(".card, .worth, .button, .slip, .working");
    if (holder && !within(box, holder.getBoundingClientRect())) blame("sticks out of its box");
    const shows = (x, y) => {
      const found = document.elementFromPoint(x, y);
      return (maths.closest(".held, .top") ?? holder ?? maths.parentElement).contains(found);
    };
    const edges = parts(maths).map((one) => one.getBoundingClientRect()).flatMap((one) =>
      [one.top + 1, one.bottom - 1].map((y) => shows(one.left + one.width / 2, y)));
    const isHiddenCopy = isCopy(maths) && !edges.includes(true);
    if (edges.includes(false) && !isHiddenCopy) blame("is cut off or covered");
  }
  for (const face of front.querySelectorAll(".card-face")) {
    if (!face.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const blame = (fault) => faults.push(`${face.textContent} ${fault}`);
    if (parseFloat(getComputedStyle(face).fontSize) < smallest) blame("is too small");
    const holder = face.closest(".card, .slip, .working");
    if (holder && !within(face.getBoundingClientRect(), holder.getBoundingClientRect())) {
      blame("sticks out of its box");
    }
  }
  return faults;
}"""


def assert_maths_legible(page, state=""):
    page.evaluate(SETTLED)
    faults = page.evaluate(FAULTS, SMALLEST_PX)
    assert not faults, "\n".join([f"{page.viewport_size} {state}", *faults])
