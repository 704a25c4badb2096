"""The interface is ready to be translated."""

import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from django.template import Context, Template
from django.utils import translation

TEMPLATES = Path(__file__).parents[3] / "templates"
MARKED = re.compile(r"{% blocktranslate.*?{% endblocktranslate %}|{#.*?#}|{%.*?%}|{{.*?}}", re.S)
# Class names in a block, and attributes and query strings in a partial.
NOT_TEXT = re.compile(
    r'{% block look %}.*?{% endblock %}|\b(?:data-(?:form|value|was)|hx-\w+)="[^"]*"|&amp;\w+='
)
# What is left of attributes in a partial, when the tags are gone.
EMPTIED = re.compile(r'\b(?:data-(?:pupil|spot)|aria-haspopup)="[^"]*"|[\w-]+="\s*"')
READ_BY_PEOPLE = {"alt", "aria-label", "data-confirm", "data-empty", "placeholder", "title"}


class Words(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = set()
        self._is_code = False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self._is_code = tag in ("code", "pre")
        for name, value in attributes:
            if name in READ_BY_PEOPLE:
                self.handle_data(value or "")

    def handle_data(self, text):
        if not self._is_code:
            self.found |= set(re.findall(r"[^\W\d_]{3,}", text)) - {"Kortlek"}
        self._is_code = False


def unmarked_in(path):
    html = NOT_TEXT.sub(" ", path.read_text("utf-8"))
    return Words(EMPTIED.sub(" ", MARKED.sub(" ", html))).found


def test_no_template_has_unmarked_words():
    words = {path.relative_to(TEMPLATES): unmarked_in(path) for path in TEMPLATES.rglob("*.html")}
    assert len(words) > 50
    assert {path: found for path, found in words.items() if found} == {}
    assert Words('<p title="Close">Hello</p>').found == {"Close", "Hello"}


@pytest.mark.parametrize(("language", "sign"), [("en", "."), ("sv", ","), ("nb", ","), ("nn", ",")])
def test_maths_has_the_decimal_sign_of_the_readers_language(language, sign):
    with translation.override(language):
        html = Template('{{ "0.25x"|maths }} {% card suit="clubs" rank="2" text="0,5" %}').render(
            Context()
        )
    assert f"<mn>0{sign}25</mn>" in html
    assert f"<mn>0{sign}5</mn>" in html
