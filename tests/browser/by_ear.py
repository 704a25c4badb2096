"""A pupil with a keyboard and a screen reader, as far as Chromium can stand in for one."""

LISTEN = """() => {
  window.heard = [];
  const LIVE = "[aria-live]:not([aria-live=off]), [role=status], [role=alert], [role=log]";
  new MutationObserver((changes) => {
    const changed = changes.map(({ target }) => (target.closest ? target : target.parentElement));
    for (const region of new Set(changed.map((element) => element?.closest(LIVE)))) {
      if (region?.textContent) heard.push(region.textContent);
    }
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""

FOCUS_SHOWS = """() => {
  const focused = document.activeElement, box = focused.getBoundingClientRect();
  if (focused.matches("h2, #table")) return true;
  const isRinged = parseFloat(getComputedStyle(focused).outlineWidth) >= 3;
  const isOnScreen = box.width > 0 && box.top >= 0 && box.top < innerHeight;
  return focused.matches(":focus-visible:not(:disabled)") && isRinged && isOnScreen;
}"""
MOST_TABS = 30


class Listener:
    def __init__(self, page):
        self._page = page
        self._chromium = page.context.new_cdp_session(page)
        self._told = 0
        page.evaluate(LISTEN)

    def press(self, *keys):
        """After each key, the focus has to be somewhere that can be seen."""
        for key in keys:
            self._page.keyboard.press(key)
            assert self._page.evaluate(FOCUS_SHOWS), f"no focus to be seen after {key}"

    def tab_to(self, name, key="Tab"):
        for _ in range(MOST_TABS):
            if self.focused() == name:
                return
            self.press(key)
        raise AssertionError(f"{key} never came to {name}")

    def hears(self, words):
        """Wait for the words, and give all that has been announced since last time."""
        said = "([from, words]) => heard.slice(from).some((one) => one.includes(words))"
        self._page.wait_for_function(said, arg=[self._told, words])
        messages = self._page.evaluate("heard")[self._told :]
        self._told += len(messages)
        return messages

    def focused(self):
        nodes = [node for node in self._tree() if _has(node, "focused")]
        return _text(nodes[-1], "name")

    def names(self, role):
        return [_text(node, "name") for node in self._with(role)]

    def description(self, role):
        (node,) = self._with(role)
        return _text(node, "description")

    def _with(self, role):
        return [node for node in self._tree() if _text(node, "role") == role]

    def _tree(self):
        nodes = self._chromium.send("Accessibility.getFullAXTree")["nodes"]
        return [node for node in nodes if not node["ignored"]]


def _text(node, field):
    return " ".join(node.get(field, {}).get("value", "").split())


def _has(node, name):
    return any(one["name"] == name and one["value"]["value"] for one in node.get("properties", []))
