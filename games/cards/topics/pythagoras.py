"""Right triangles whose three sides all come out even."""

from collections.abc import Iterable
from decimal import Decimal
from functools import partial

from games.cards.topics.topic import Chapter, Pattern, Topic, decimals
from games.messages import gettext_noop as _

_ANSWERS = decimals("1.5 2 2.5 3 4 5 6 7.5 8 9 10 12 13 15 16 17 18 20 24 25 26 30 40 50")
_TRIPLES = [(3, 4, 5), (5, 12, 13), (8, 15, 17), (7, 24, 25), (20, 21, 29)]
_EACH_WAY = [*_TRIPLES, *((b, a, c) for a, b, c in _TRIPLES)]

_Side = partial(Pattern, v=_ANSWERS, answer="{v}", sides=_EACH_WAY)
_Hypotenuse = partial(
    _Side,
    a=lambda v, sides: v * sides[0] / sides[2],
    b=lambda v, sides: v * sides[1] / sides[2],
)
_Leg = partial(
    _Side,
    a=lambda v, sides: v * sides[2] / sides[1],
    b=lambda v, sides: v * sides[0] / sides[1],
    base=lambda b: 2 * b,
)


def _are_whole(a: Decimal, b: Decimal) -> bool:
    return a % 1 == b % 1 == 0 and max(a, b) <= 50


def _have_a_decimal(a: Decimal, b: Decimal) -> bool:
    return a * 10 % 1 == b * 10 % 1 == 0 and max(a, b) <= 11 and not _are_whole(a, b)


def _distances(starts: Iterable[int]) -> Pattern:
    return _Hypotenuse(
        "[distance {x} {y} {to_x} {to_y}]",
        x=starts,
        y=range(6),
        to_x=lambda x, a: x + a,
        to_y=lambda y, b: y + b,
        where=lambda a, b, v: _are_whole(a, b) and v <= 17,
    )


_Squares = partial(_Side, square=lambda v: v * v, other=lambda a: a * a)

TOPIC = Topic(
    id="pythagoras",
    title=_("Pythagoras' theorem"),
    years=(8, 9),
    area="geometry",
    samples=("[hypotenuse 3 4]", "[leg 13 12]", "[diagonal 8 6]"),
    fewest_forms=6,
    chapters=(
        Chapter(
            "squares",
            _("The squares on the sides"),
            {
                0: [
                    _Squares(
                        "[squares-hypotenuse {other} {rest}]",
                        a=range(1, 31),
                        rest=lambda square, other: square - other,
                        where=lambda v, other, rest: (
                            v in range(21) and other / 4 <= rest <= other * 4
                        ),
                    ),
                ],
                1: [
                    _Squares(
                        "[squares-leg {total} {other}]",
                        a=range(1, 31),
                        total=lambda square, other: square + other,
                        where=lambda v, a, total: total <= 400 and v / 3 <= a <= 2 * v,
                    ),
                ],
            },
        ),
        Chapter(
            "hypotenuse",
            _("Finding the hypotenuse"),
            {
                0: [_Hypotenuse("sqrt({a}^2+{b}^2)", where=_are_whole)],
                1: [_Hypotenuse("[hypotenuse {a} {b}]", where=_are_whole)],
                2: [
                    _Hypotenuse("[hypotenuse {a} {b}]", where=_have_a_decimal),
                    _Hypotenuse("[diagonal {a} {b}]", where=_are_whole),
                ],
                3: [_Hypotenuse("[diagonal {a} {b}]", where=_have_a_decimal)],
            },
        ),
        Chapter(
            "leg",
            _("Finding a leg"),
            {
                0: [_Leg("sqrt({a}^2-{b}^2)", where=_are_whole)],
                1: [_Leg("[leg {a} {b}]", where=_are_whole)],
                2: [
                    _Leg("[leg {a} {b}]", where=_have_a_decimal),
                    _Leg("[diagonal-side {a} {b}]", where=_are_whole),
                ],
                3: [_Leg("[diagonal-side {a} {b}]", where=_have_a_decimal)],
            },
        ),
        Chapter(
            "applied",
            _("Heights and distances"),
            {
                1: [
                    _Hypotenuse(
                        "[walk {a} {b}]", where=lambda a, b, v: _are_whole(a, b) and v <= 26
                    )
                ],
                2: [_Hypotenuse("[walk {a} {b}]", where=_have_a_decimal), _distances([0, 1, 2])],
                3: [
                    _Leg(
                        "[isosceles-height {a} {base}]",
                        where=lambda a, b, v: _are_whole(a, b) and b < 2 * v,
                    ),
                    _distances(range(-6, 0)),
                ],
            },
        ),
    ),
)
