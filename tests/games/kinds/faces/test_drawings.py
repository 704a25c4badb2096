"""Each drawing is read back from its SVG, as a pupil would read it, and compared with its maths."""

import cmath
import math
import re
import statistics
from fractions import Fraction
from itertools import pairwise
from random import Random
from xml.etree import ElementTree

import pytest

from games.cards.builtin import builtin_deck
from games.kinds import KINDS, Notation
from games.kinds.faces import face_id, maths_of
from games.kinds.faces.designs import DESIGNS
from games.kinds.faces.drawing import text_width
from games.kinds.faces.reading import example_of, read_face
from tests.games.cards.oracles import values_of

ENGLISH = Notation(".", "÷", str)
DRAWN = [example_of(name) for name, design in DESIGNS.items() if design.face != "words"]


class Seen:
    def __init__(self, text):
        kind = KINDS[read_face(text).face.kind_id or "expressions"]
        self.html = ElementTree.fromstring(kind.typeset(kind.parse(text), ENGLISH))
        self.svg = self.html.find("svg")
        self.asks = self.html.find("span").text
        self.labels = [
            (complex(float(one.get("x")), float(one.get("y")) - 4.2), one.text.replace("−", "-"))
            for one in self.svg.iter("text")
        ]

    def parts(self, look=None):
        """The numbers of each stroke of the paths with that class."""
        paths = [one.get("d") for one in self.svg.iter("path") if one.get("class") == look]
        strokes = "".join(paths).split("M")[1:]
        return [[float(n) for n in re.findall(r"-?[\d.]+", stroke)] for stroke in strokes]

    def corners(self, look):
        numbers = self.parts(look)[0]
        return [complex(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=True)]

    def rows(self):
        heights = sorted({at.imag for at, _ in self.labels})
        rows = [[text for at, text in self.labels if at.imag == height] for height in heights]
        return [[Fraction(text) for text in row[1:]] for row in rows]


def value_of(text):
    return values_of(maths_of(text))[0]


def line_of(text):
    formula = re.sub(r"(?<=\d)x", "*x", maths_of(text).removeprefix("y="))
    at_0, at_1 = (values_of(formula.replace("x", f"({x})"))[0] for x in (0, 1))
    return at_1 - at_0, at_0


def cards(deck_id, face, count=60):
    texts = [form.text for value in builtin_deck(deck_id).values for form in value.forms]
    return Random(face).sample([text for text in texts if face_id(text) == face], count)


def test_the_shaded_parts_are_equal_and_as_many_as_the_number_says():
    for text in [*cards("number-forms", "shaded"), "[spinner 3 8]"]:
        seen = Seen(text)
        shaded, white = seen.parts("shaded"), seen.parts("white")
        assert Fraction(len(shaded), len(shaded + white)) == value_of(text), text
        sizes = [
            part[2] * part[3] if len(part) == 5 else math.dist(part[2:4], part[-2:])
            for part in shaded + white
        ]
        assert max(sizes) - min(sizes) < 0.3, text


def test_the_arrow_points_at_the_number():
    for text in cards("number-forms", "number-line"):
        seen = Seen(text)
        (left, start), (right, end) = ((at.real, Fraction(n)) for at, n in seen.labels)
        arrow = seen.parts("bold")[0][0]
        read = start + (end - start) * (arrow - left) / (right - left)
        assert read == pytest.approx(value_of(text), abs=float(end - start) / 300), text
        ticks = [part[0] for part in seen.parts() if len(part) == 4 and part[0] == part[2]]
        assert min(abs(tick - arrow) for tick in ticks) < 0.01, text


def test_a_graph_has_the_slope_and_the_intercept_by_its_own_axes():
    for text in [*cards("linear-functions", "graph"), "[graph 0 3]", "[graph 2/3 -1]"]:
        seen = Seen(text)
        x_axis, y_axis, *_heads, x_tick, y_tick = seen.parts()
        origin = complex(y_axis[0], x_axis[1])
        (_, x_number), (_, y_number) = seen.labels
        across, up = (
            (x_tick[0] - origin.real) / int(x_number),
            (origin.imag - y_tick[1]) / int(y_number),
        )
        (x1, y1), (x2, y2) = (
            ((end - origin).real / across, (origin - end).imag / up) for end in seen.corners("bold")
        )
        slope = (y2 - y1) / (x2 - x1)
        assert (slope, y1 - slope * x1) == pytest.approx(line_of(text), abs=0.04), text
        said = re.findall(r"\((\S+), (\S+)\)", seen.html.get("aria-label").replace("−", "-"))
        k, m = line_of(text)
        assert [k * int(x) + m for x, _ in said] == [int(y) for _, y in said] != []


def test_a_table_holds_points_of_its_line():
    for text in cards("linear-functions", "table"):
        (xs, ys), (k, m) = Seen(text).rows(), line_of(text)
        assert [k * x + m for x in xs] == ys, text


def test_a_pattern_goes_on_to_its_number():
    for text in cards("patterns", "table"):
        seen = Seen(text)
        places, terms = seen.rows()
        [step] = {other - one for one, other in pairwise(terms)}
        asked = int(re.search(r"\d+", seen.asks)[0])
        assert terms[-1] + step * (asked - places[-1]) == value_of(text), text


MEASURES = {
    "mean": statistics.mean,
    "median": statistics.median,
    "mode": statistics.mode,
    "range": lambda values: max(values) - min(values),
}


@pytest.mark.parametrize("name", MEASURES)
def test_a_list_a_diagram_and_a_table_show_the_values_of_their_measure(name):
    listed = f"[{name} 7 -3 12 7 5 2.5]"
    assert MEASURES[name]([Fraction(n) for _, n in Seen(listed).labels]) == value_of(listed)
    seen = Seen(bars := f"[bars-{name} 3 7 2 2 6]")
    (low, _), (high, _), *_ = seen.labels
    heights = [Fraction(round(2 * bar[3] / abs(high - low))) for bar in seen.parts("shaded")]
    assert MEASURES[name](heights) == value_of(bars)
    if name != "range":
        values, counts = Seen(table := f"[frequency-{name} 0 2 1 5 4 3]").rows()
        spread = [value for value, n in zip(values, counts, strict=True) for _ in range(int(n))]
        assert MEASURES[name](spread) == value_of(table)


def test_the_marbles_in_a_bag_give_its_chances():
    looks = [one.get("class") for one in Seen("[bag 7 5]").svg.iter("circle")]
    assert (looks.count("solid"), looks.count("white")) == (7, 5)
    chances = [value_of(f"[bag{way} 7 5]") for way in ("", "-white", "-twice", "-two")]
    assert chances == [Fraction(7, 12), Fraction(5, 12), Fraction(49, 144), Fraction(7, 22)]


@pytest.mark.parametrize(
    ("text", "corner"),
    [
        ("[triangle-angle 50 60]", 2),
        ("[triangle-angle 25 120]", 2),
        ("[right-angle 35]", 2),
        ("[isosceles-base 40]", 0),
        ("[isosceles-top 50]", 2),
        ("[quadrilateral-angle 80 100 70]", 3),
    ],
)
def test_the_angle_v_is_drawn_at_its_size(text, corner):
    seen = Seen(text)
    corners = seen.corners("pale")
    at, before, after = corners[corner], corners[corner - 1], corners[(corner + 1) % len(corners)]
    angle = abs(math.degrees(cmath.phase((before - at) / (after - at))))
    assert angle == pytest.approx(value_of(text), abs=1)
    [label] = (place for place, shown in seen.labels if shown == "v")
    assert min(corners, key=lambda one: abs(one - label)) == at


@pytest.mark.parametrize(
    "text",
    [
        "[rectangle-area 6 4]",
        "[square-area 5]",
        "[triangle-area 6 4]",
        "[right-triangle-area 6 4]",
        "[parallelogram-area 6 4]",
        "[trapezium-area 8 4 5]",
        "[rectangle-perimeter 6 4]",
        "[triangle-perimeter 5 6 7]",
        "[hypotenuse 3 4]",
        "[leg 10 8]",
    ],
)
def test_a_flat_shape_measures_what_its_maths_says(text):
    seen = Seen(text)
    corners = seen.corners("pale")
    _, base = max(seen.labels, key=lambda label: label[0].imag)
    corners = [corner * int(base) / abs(corners[1] - corners[0]) for corner in corners]
    sides = list(pairwise([*corners, corners[0]]))
    measured = {
        "Area?": abs(sum((one.conjugate() * other).imag for one, other in sides)) / 2,
        "Perimeter?": sum(abs(other - one) for one, other in sides),
        "How long is x?": abs(corners[2] - corners["leg" in text]),
    }
    assert measured[seen.asks] == pytest.approx(value_of(text), rel=0.01)


@pytest.mark.parametrize("text", ["[line-angles 50 60]", "[full-turn 130 150]"])
def test_the_angle_v_at_a_point_is_drawn_at_its_size(text):
    *_, one, other = (complex(x2 - x1, y2 - y1) for x1, y1, x2, y2 in Seen(text).parts())
    assert math.degrees(cmath.phase(one / other)) == pytest.approx(value_of(text), abs=1)


def test_the_figures_have_as_many_dots_as_the_formula_says():
    for text in cards("pattern-formulas", "pattern", 10):
        seen = Seen(text)
        dots = [float(dot.get("cx")) for dot in seen.svg.iter("circle")]
        under = [min(seen.labels, key=lambda label: abs(label[0].real - x))[1] for x in dots]
        for n in "123":
            assert under.count(n) == values_of(maths_of(text).replace("n", n))[0], text


@pytest.mark.parametrize("text", DRAWN)
def test_labels_stay_inside_and_apart_and_the_drawing_is_small(text):
    seen = Seen(text)
    width, height = map(float, seen.svg.get("viewBox").split()[2:])
    boxes = [(at, text_width(shown) / 2) for at, shown in seen.labels]
    for place, (at, half) in enumerate(boxes):
        assert half - 0.5 <= at.real <= width - half + 0.5
        assert 4.5 <= at.imag <= height - 4.5
        for other, its in boxes[:place]:
            assert abs((at - other).real) >= half + its or abs((at - other).imag) >= 10
    markup = ElementTree.tostring(seen.html)
    assert len(markup) < 1500
    assert b"style" not in markup


@pytest.mark.parametrize("text", [text for text in DRAWN if face_id(text) in ("shape", "list")])
def test_each_measure_is_both_drawn_and_spoken(text):
    seen, given = Seen(text), set(re.findall(r"\d+", text))
    assert set(re.findall(r"\d+", " ".join(shown for _, shown in seen.labels))) == given
    assert set(re.findall(r"\d+", seen.html.get("aria-label").replace("3.14", ""))) == given
