"""The mean, median, mode or range of a list, a bar diagram or a frequency table."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from games.algebra.explaining import Mistake, Rule
from games.kinds.faces import mistakes as m
from games.kinds.faces.data import (
    WrongData,
    bracketed,
    need_possible,
    need_room,
    numbers,
    whole,
    written,
)
from games.kinds.faces.drawing import WIDTH, Drawing, Label, box, line, path, text_width
from games.kinds.faces.face import Design, Face, Picture
from games.kinds.faces.table import listed, table
from games.messages import Message
from games.messages import gettext_noop as _

Values = Sequence[Fraction]

_TALLEST_BAR = 8


def _mean(values: Values) -> str:
    return f"({'+'.join(map(bracketed, values))})/{len(values)}"


def _middle(values: Values) -> str:
    half = len(values) // 2
    return written(values[half]) if len(values) % 2 else _mean(values[half - 1 : half + 1])


def _median(values: Values) -> str:
    return _middle(sorted(values))


def _mode(values: Values) -> str:
    (mode, most), *others = Counter(values).most_common()
    need_possible(all(count < most for _value, count in others))
    return written(mode)


def _range(values: Values) -> str:
    return f"{written(max(values))}-{bracketed(min(values))}"


class _Measure(NamedTuple):
    asks: str
    rule: Rule
    of: Callable[[Values], str]
    taken_for: Callable[[Values], str]


def _rule(rule_id: str, name: str) -> Rule:
    return Rule(rule_id, name, "averages")


_MEASURES = {
    "mean": _Measure(
        _("Mean?"), _rule("find-mean", _("Divide the sum by the number of values")), _mean, _median
    ),
    "median": _Measure(
        _("Median?"),
        _rule("find-median", _("Sort the values, and take the middle")),
        _median,
        _mean,
    ),
    "mode": _Measure(
        _("Mode?"), _rule("find-mode", _("Take the most common value")), _mode, _median
    ),
    "range": _Measure(
        _("Range?"),
        _rule("find-range", _("Take the smallest value from the largest")),
        _range,
        lambda values: written(max(values)),
    ),
}


def _face(measure: _Measure, values: Values, drawing: Drawing, said: Message) -> Face:
    wrong: dict[Mistake, str] = {m.NOT_SORTED: _middle(values)} if measure.of is _median else {}
    wrong[m.OTHER_AVERAGE] = measure.taken_for(values)
    return Face(Picture(Message(measure.asks), drawing, said), measure.of(values), wrong)


def _list(measure: _Measure, data: list[str]) -> Face:
    values = numbers(data, 3, 8)
    cell = max(text_width(written(value)) for value in values) + 7
    most = int((WIDTH + 5) // cell)
    need_room(len(values) <= 3 * most)
    rows = -(-len(values) // most)
    across = -(-len(values) // rows)
    cell = min(cell + 6, (WIDTH + 5) / across)
    first = complex((WIDTH - cell * (across - 1)) / 2, 9)
    labels = tuple(
        Label(first + complex(cell * (n % across), 15 * (n // across)), written(value))
        for n, value in enumerate(values)
    )
    said = Message(_("The values are %(values)s."), values=listed(values))
    return _face(measure, values, Drawing(15 * rows + 3, "", labels), said)


def _bars(measure: _Measure, data: list[str]) -> Face:
    """Each bar is one value."""
    values = numbers(data, 3, 6)
    top = max(whole(value, 1, _TALLEST_BAR) for value in values)
    top += top % 2
    unit, left = min(12.0, 52 / top), 12
    floor, slot = 6 + top * unit, (WIDTH - left) / len(values)
    levels = [(floor - unit * level) * 1j for level in range(top + 1)]
    grid = [line(left - 2 + level, WIDTH + level) for level in levels[1:]]
    bars = [
        box(left + slot * (n + 0.2) + levels[int(value)], slot * 0.6, unit * int(value))
        for n, value in enumerate(values)
    ]
    axes = line(left + levels[-1] - 3j, left + levels[0], WIDTH + levels[0])
    labels = tuple(Label(5 + levels[level], str(level)) for level in range(2, top + 1, 2))
    drawing = Drawing(floor + 2, path(grid, "grid") + path(bars, "shaded") + path(axes), labels)
    said = Message(_("A bar diagram with bars of the heights %(values)s."), values=listed(values))
    return _face(measure, values, drawing, said)


def _frequencies(measure: _Measure, data: list[str]) -> Face:
    """Each value, and then how many times it occurs."""
    given = numbers(data, 6, 8)
    if len(given) % 2:
        raise WrongData
    kinds, counts = given[::2], given[1::2]
    need_possible(all(one < other for one, other in pairwise(kinds)))
    pairs = [(value, whole(count, 1, 20)) for value, count in zip(kinds, counts, strict=True)]
    values = [value for value, count in pairs for _time in range(count)]
    said = _("A frequency table. The values %(values)s have the frequencies %(counts)s.")
    picture = Picture(
        Message(measure.asks),
        table("xf", kinds, counts),
        Message(said, values=listed(kinds), counts=listed(counts)),
    )
    maths = measure.of(values)
    if measure.of is _mean:
        maths = f"({'+'.join(f'{n}*{bracketed(value)}' for value, n in pairs)})/{len(values)}"
    wrong = {} if measure.of is _mode else {m.FREQUENCIES_IGNORED: measure.of(kinds)}
    return Face(picture, maths, wrong | {m.OTHER_AVERAGE: measure.taken_for(values)})


def _designs(
    prefix: str, face: str, example: str, read: Callable[[_Measure, list[str]], Face], names: str
) -> list[Design]:
    return [
        Design(prefix + name, face, example, _MEASURES[name].rule, partial(read, _MEASURES[name]))
        for name in names.split()
    ]


DESIGNS = (
    *_designs("", "list", "7 3 12 3 5", _list, "mean median mode range"),
    *_designs("bars-", "diagram", "3 7 2 2 6", _bars, "mean median mode range"),
    *_designs("frequency-", "table", "1 4 2 3 3 2 4 1", _frequencies, "mean median mode"),
)
