from xml.etree import ElementTree

import pytest

from games.algebra import parse, to_mathml
from games.algebra.explaining import step_mathml, steps


def shown(element):
    """The symbols, with « and » round what is marked."""
    text = (element.text or "") + "".join(map(shown, element))
    return f"«{text}»" if element.get("class") == "changed" else text


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("2x+3+4x", ["«6x»+3"]),
        ("5-(x+2)", ["5«−x−2»", "«3»−x"]),
        ("2(3(x+1)-2)", ["2(«3x+3»−2)", "2(3x«+1»)", "«6x+2»"]),
        ("2*3^2+1", ["2⋅«9»+1", "«18»+1", "«19»"]),
        ("x+3-3+y", ["«x+y»"]),
        ("(x+1)+y", ["«x+1+y»"]),
    ],
)
def test_only_what_changed_is_marked(text, lines):
    written = [step_mathml(step) for step in steps(parse(text))]
    assert [shown(ElementTree.fromstring(line)) for line in written] == lines


def test_a_marked_minus_between_terms_keeps_its_spacing():
    step = steps(parse("5-(x+2)"))[0]
    assert '<mrow class="changed"><mo form="infix">−</mo>' in step_mathml(step)


def test_the_decimal_sign_and_the_label_are_as_for_any_expression():
    [step] = steps(parse("0.5+0.25"))
    options = {"decimal_sign": ",", "label": "a < b"}
    unmarked = step_mathml(step, **options).replace('<mrow class="changed">', "")
    assert unmarked.replace("</mrow>", "") == to_mathml(parse("0.75"), **options)
