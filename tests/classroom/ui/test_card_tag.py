import re
from pathlib import Path

import pytest
from django.template import Context, Template
from django.utils.html import strip_tags

from games.cards.card import Card, Suit
from games.engine.paper import PaperCard

TEMPLATES = Path(__file__).parents[3] / "templates"


def drawn(arguments, shown=None):
    return Template(f"{{% card {arguments} %}}").render(Context({"shown": shown}))


@pytest.mark.parametrize(
    ("look", "shown", "classes", "reads"),
    [
        ("whole", Card(1, Suit.HEARTS, "5", "2x"), "card hearts w4", "52x2x"),
        ("whole", Card(1, Suit.HEARTS, "5"), "card hearts plain-card", "5"),
        ("whole", PaperCard("2x"), "card w4", "2x"),
        ("paper", PaperCard("2x"), "card unranked w4", "2x2x"),
        ("inline", Card(1, Suit.HEARTS, "5", "2x"), "slip", "52x"),
        ("inline", PaperCard("2x", "5"), "slip", "2x"),
        ("inline", PaperCard("", "5"), "slip", "5"),
    ],
)
def test_a_card_shows_what_it_has_and_no_rank_that_would_give_its_value_away(
    look, shown, classes, reads
):
    html = drawn(f'shown "{look}"', shown)
    assert html.startswith(f'<span class="{classes}"')
    assert "".join(strip_tags(html).split()) == reads


@pytest.mark.parametrize("look", ["whole", "inline", "paper", "puzzle"])
def test_text_that_is_no_maths_stays_text(look):
    html = drawn(f'text=shown worth=shown look="{look}"', "<script>")
    assert "&lt;script&gt;" in html
    assert "<script>" not in html


def test_no_other_template_draws_the_front_of_a_card():
    front = re.compile(r'class="(middle|corner)"|text\|fit\b')
    drawing = [path for path in TEMPLATES.rglob("*.html") if front.search(path.read_text("utf-8"))]
    assert drawing == [TEMPLATES / "cards" / "card.html"]
