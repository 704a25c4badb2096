"""One number as a fraction, a decimal, a percentage, a shaded figure and a point on a line."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial

from games.cards.topics.topic import Chapter, Pattern, Topic
from games.kinds.faces.data import written
from games.messages import gettext_noop as _

_TENTHS = [Fraction(n, 10) for n in range(20)]


def _parts(denominators: Iterable[int], up_to: int = 1) -> list[Fraction]:
    found = {Fraction(n, d) for d in denominators for n in range(1, up_to * d)}
    return sorted(number for number in found if number.denominator > 1)


def _levels(values: list[Fraction]) -> dict[int, list[Pattern]]:
    number = partial(Pattern, v=values, answer=lambda v: str(v))

    def out_of(*texts: str, d: Iterable[int]) -> Pattern:
        return number(*texts, d=d, n=lambda v, d: v * d, where=lambda n: n.denominator == 1)

    def in_decimals(text: str) -> Pattern:
        return number(
            text,
            decimal=lambda v: written(v),
            percent=lambda v: written(100 * v),
            where=lambda v: 1000 % v.denominator == 0,
        )

    def on_line(
        starts: Iterable[Fraction | int], spans: Iterable[Fraction | int], steps: Iterable[int]
    ) -> Pattern:
        return number(
            "[number-line {start} {end} {steps} {at}]",
            first=starts,
            span=spans,
            steps=steps,
            start=lambda first: written(first),
            end=lambda first, span: written(first + span),
            at=lambda v, first, span, steps: (v - first) * steps / span,
            where=lambda at, steps: at.denominator == 1 and 0 < at < steps,
        )

    figures = ("[shaded-bar {n} {d}]", "[shaded-circle {n} {d}]")
    tenth, half = Fraction(1, 10), Fraction(1, 2)
    return {
        0: [
            out_of(*figures, d=[2, 3, 4, 5, 6]),
            out_of("[shaded-bar {n} {d}]", d=[8, 10]),
            out_of("[shaded-grid {n} {d}]", d=[10, 20]),
            on_line([0, 1], [1], [2, 3, 4, 5]),
            in_decimals("{decimal}"),
            out_of("{n}/{d}", d=[4, 6, 10, 100]),
        ],
        1: [
            out_of("[shaded-circle {n} {d}]", d=[8, 10]),
            out_of("[shaded-grid {n} {d}]", d=[6, 8, 9, 12]),
            on_line([0, 1], [1], [6, 8, 10]),
            on_line(_TENTHS, [tenth], [2]),
            in_decimals("{percent}%"),
            out_of("{n}/{d}", d=[8, 9, 12, 20, 40]),
        ],
        2: [
            out_of(*figures, d=[9, 12]),
            out_of("[shaded-grid {n} {d}]", d=[15, 16, 25]),
            on_line([0, half, 1, 3 * half], [half], [2, 3, 4, 5, 10]),
            on_line([0], [2], [4, 5, 6, 8, 10]),
            out_of("{n}/{d}", d=[15, 16, 18, 24, 25, 50, 200]),
        ],
        3: [
            out_of("[shaded-grid {n} {d}]", d=[18, 24, 50]),
            on_line(_TENTHS[1:], [2 * tenth, 4 * tenth], [4, 8]),
            on_line([-1, 0], [2, 3], [6, 8, 9, 10]),
            out_of("{n}/{d}", d=[30, 36, 45, 48, 60, 75, 80]),
        ],
    }


TOPIC = Topic(
    id="number-forms",
    title=_("One number in many forms"),
    years=(7, 8),
    area="numbers",
    samples=("[shaded-circle 3 4]", "[number-line 0 1 4 3]", "75%"),
    forms=6,
    chapters=(
        Chapter("tenths", _("Quarters, fifths and tenths"), _levels(_parts([4, 5, 10]))),
        Chapter(
            "twentieths", _("Twentieths"), _levels([v for v in _parts([20]) if v.denominator == 20])
        ),
        Chapter("thirds", _("Thirds, sixths and eighths"), _levels(_parts([3, 6, 8]))),
        Chapter("above-one", _("Between 1 and 2"), _levels([1 + v for v in _parts([3, 4, 10])])),
    ),
)
