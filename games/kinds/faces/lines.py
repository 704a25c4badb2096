"""A line as a graph, a table or a sentence, and number patterns."""

from fractions import Fraction
from itertools import pairwise

from games.algebra.explaining import Mistake, Rule
from games.kinds.faces import mistakes as m
from games.kinds.faces.data import (
    bracketed,
    line_text,
    need_possible,
    need_room,
    numbers,
    whole,
    written,
)
from games.kinds.faces.drawing import Drawing, Label, Point, circle, line, path
from games.kinds.faces.face import Design, Face, Picture
from games.kinds.faces.phrase import phrase
from games.kinds.faces.table import listed, table
from games.messages import Message
from games.messages import gettext_noop as _

_READ = Rule("read-line", _("Find the slope, and y where x is 0"), "linear-functions")
PATTERN = Rule("read-pattern", _("Start from the first number, and add the steps"), "patterns")
_EQUATION = Message(_("y = ?"))

_SQUARE, _COLUMNS, _ROWS = 9, 9, 7
_LEFT = -4
_PATTERN_PLACES = [Fraction(place) for place in (1, 2, 3, 4)]


def _misread(slope: Fraction, intercept: Fraction) -> dict[Mistake, str]:
    return {
        m.SLOPE_FOR_INTERCEPT: line_text(intercept, slope),
        m.SLOPE_SIGN: line_text(-slope, intercept),
    }


def _graph(data: list[str]) -> Face:
    """The slope and the intercept, and perhaps x at the two points that are marked."""
    slope, intercept, *marked = numbers(data, 4 if len(data) > 2 else 2)
    height, (rise, run) = whole(intercept, -5, 5), slope.as_integer_ratio()
    # The second point is to the right, unless the one to the left is nearer the x-axis.
    side = 1 if abs(height + rise) <= max(4, abs(height - rise)) else -1
    xs = sorted(marked or [Fraction(0), Fraction(side * run)])
    need_possible(xs[0] != xs[1])
    points = [(whole(x, _LEFT, -_LEFT), whole(slope * x + height, -5, 5)) for x in xs]
    said = _("A graph of a straight line through the points %(one)s and %(other)s.")
    one, other = (f"({x}, {y})" for x, y in points)
    picture = Picture(_EQUATION, _plotted(points, height), Message(said, one=one, other=other))
    wrong = _misread(slope, intercept)
    if slope:
        wrong[m.SLOPE_MISCOUNTED] = line_text(1 / slope, intercept)
    return Face(picture, line_text(slope, intercept), wrong, "equations")


def _plotted(points: list[tuple[int, int]], intercept: int) -> Drawing:
    (x1, y1), (x2, y2) = points
    # The numbers under the x-axis need two rows.
    low, high = min(-1, y1, y2, intercept) - 1, max(2, y1, y2, intercept) + 1
    need_room(high - low <= _ROWS + 1)
    bottom = low - max(0, _ROWS - (high - low)) // 2
    top, right = max(high, bottom + _ROWS), _LEFT + _COLUMNS

    def at(x: float, y: float) -> Point:
        return complex(4 + (x - _LEFT) * _SQUARE, 1 + (top - y) * _SQUARE)

    grid = [line(at(x, bottom), at(x, top)) for x in range(_LEFT, right + 1)]
    grid += [line(at(_LEFT, y), at(right, y)) for y in range(bottom, top + 1)]
    east, north = at(right, 0), at(0, top)
    axes = line(at(_LEFT, 0), east) + line(at(0, bottom), north)
    axes += line(east - 3 - 2j, east, east - 3 + 2j) + line(north - 2 + 3j, north, north + 2 + 3j)
    slope, ends = (y2 - y1) / (x2 - x1), [float(_LEFT), float(right)]
    if slope:
        first, last = sorted(x1 + (y - y1) / slope for y in (bottom, top))
        ends = [max(first, _LEFT), min(last, right)]
    graph = path(line(*(at(x, y1 + slope * (x - x1)) for x in ends)), "bold")
    dots = "".join(circle(at(x, y), 1.8, "solid") for x, y in points)

    def distance_to_line(point: Point) -> float:
        one, other = at(x1, y1), at(x2, y2)
        return abs(((point - one) / (other - one)).imag * abs(other - one))

    # Each axis has one number, where the line is not in its way.
    across = [(at(x, 0), 8j, x) for x in (2, 3, 4, -2, -3)]
    up = [(at(0, y), side, y) for y in (2, 3, 4, 1) if y < top for side in (-7, 7)]
    labels = []
    for places in (across, up):
        clear = (place for place in places if distance_to_line(place[0] + place[1]) > 6.5)
        tick, offset, number = next(clear, places[0])
        axes += line(tick - offset / 3, tick + offset / 3)
        labels.append(Label(tick + offset, str(number)))
    marks = path(grid, "grid") + path(axes) + graph + dots
    return Drawing((top - bottom) * _SQUARE + 2, marks, tuple(labels))


def _table(data: list[str]) -> Face:
    """The slope, the intercept, and the values of x."""
    slope, intercept, *xs = numbers(data, 5, 6)
    need_possible(all(one < other for one, other in pairwise(xs)))
    ys = [slope * x + intercept for x in xs]
    said = _("A table. When x is %(xs)s, y is %(ys)s.")
    picture = Picture(_EQUATION, table("xy", xs, ys), Message(said, xs=listed(xs), ys=listed(ys)))
    wrong = _misread(slope, intercept) | {
        m.FIRST_AS_START: line_text(slope, ys[0]),
        m.SLOPE_MISCOUNTED: line_text(ys[1] - ys[0], intercept),
    }
    return Face(picture, line_text(slope, intercept), wrong, "equations")


def _pattern_at(first: Fraction, step: Fraction, place: str, steps_to_it: str) -> Face:
    terms = [first + step * (n - 1) for n in _PATTERN_PLACES]
    shown = 4 if max(len(written(term)) for term in terms) <= 2 else 3
    said = _("A pattern that begins %(terms)s, and goes on in the same way.")
    picture = Picture(
        Message(_("Number %(place)s?"), place=place),
        table("na", _PATTERN_PLACES[:shown], terms[:shown]),
        Message(said, terms=listed(terms[:shown])),
    )
    start = f"{written(first)}{'-' if step < 0 else '+'}{bracketed(abs(step))}*"
    return Face(picture, start + steps_to_it, {m.FIRST_AS_START: start + place})


def _pattern(data: list[str]) -> Face:
    first, step = numbers(data, 2)
    return _pattern_at(first, step, "n", "(n-1)")


def _pattern_term(data: list[str]) -> Face:
    first, step, given = numbers(data, 3)
    place = whole(given, 5, 1000)
    return _pattern_at(first, step, str(place), str(place - 1))


def _in_words(design_id: str, sentence: str, example: str, order: str, sign: int = 1) -> Design:
    """`order` is that of the slope `k` and the intercept `m` in the sentence."""

    def given(*texts: str) -> tuple[Fraction, Fraction]:
        found = dict(zip(order, numbers(texts, 2), strict=True))
        return sign * found["k"], found["m"]

    wrong = {
        m.SLOPE_FOR_INTERCEPT: lambda *texts: _misread(*given(*texts))[m.SLOPE_FOR_INTERCEPT],
        m.SLOPE_SIGN: lambda *texts: _misread(*given(*texts))[m.SLOPE_SIGN],
    }
    return phrase(
        design_id,
        sentence,
        example,
        _READ,
        lambda *texts: line_text(*given(*texts)),
        wrong,
        kind_id="equations",
    )


def _through(*texts: str) -> str:
    x1, y1, x2, y2 = numbers(texts, 4)
    need_possible(x1 != x2)
    slope = (y2 - y1) / (x2 - x1)
    return line_text(slope, y1 - slope * x1)


def _with_slope(*texts: str) -> str:
    slope, x, y = numbers(texts, 3)
    return line_text(slope, y - slope * x)


# fmt: off
DESIGNS = (
    Design("graph", "graph", "2 1", _READ, _graph),
    Design("table", "table", "2 1 0 1 2 3", _READ, _table),
    Design("pattern", "table", "4 3", PATTERN, _pattern),
    Design("pattern-term", "table", "4 3 10", PATTERN, _pattern_term),
    _in_words("line-slope", _("Slope %(k)s, meets the y-axis at %(m)s"), "2 1", "km"),
    _in_words("line-rises", _("y starts at %(m)s and rises by %(k)s for each x"), "1 2", "mk"),
    _in_words("line-falls", _("y starts at %(m)s and falls by %(k)s for each x"), "5 2", "mk", -1),
    _in_words("line-cost", _("%(m)s kr plus %(k)s kr per km. Cost y for x km?"), "50 10", "mk"),
    phrase("line-points", _("The line through (%(a)s,\u00a0%(b)s) and (%(c)s,\u00a0%(d)s)"),
           "1 3 2 5", _READ, _through, kind_id="equations"),
    phrase("line-point", _("The line with slope %(k)s through (%(a)s,\u00a0%(b)s)"), "2 1 3",
           _READ, _with_slope, {m.FIRST_AS_START: lambda k, _x, y: _with_slope(k, "0", y)},
           kind_id="equations"),
)
# fmt: on
