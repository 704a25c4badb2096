from pathlib import Path

TEMPLATES = Path(__file__).parents[3] / "templates"


def test_no_line_is_longer_than_the_formatters_limit():
    """The formatter leaves a long line where a break could change the page."""
    lines = [
        (f"{path.relative_to(TEMPLATES)}:{number}", len(line))
        for path in TEMPLATES.rglob("*.html")
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
    ]
    assert lines
    assert [place for place, length in lines if length > 120] == []
