from tests.browser.accessibility import assert_accessible, axe_faults, reflow_faults

SPOIL = """() => {
  const main = document.querySelector("main");
  main.insertAdjacentHTML("beforeend", "<input><p id=wide>Dark on dark</p>");
  Object.assign(wide.style, { width: "400px", color: "black" });
}"""


def test_the_checks_find_what_is_wrong(device):
    page = device("chromebook", path="/privacy/")
    assert_accessible(page)
    page.evaluate(SPOIL)

    found = [fault.split(",")[0] for fault in axe_faults(page)]
    assert found == ["label (light", "color-contrast (dark"]
    assert "px wide" in reflow_faults(page)[0]
