from collections.abc import Iterable
from functools import partial

from games.cards.topics.topic import Chapter, Pattern, Topic
from games.messages import gettext_noop as _

_ANSWERS = sorted([*range(25, 145, 5), 36, 42, 48, 54, 64, 72, 76, 84, 96, 108, 112, 124])
_TENS, _FIVES = range(30, 160, 10), range(25, 160, 10)
_OTHERS = [angle for angle in range(26, 150) if angle % 5]
_Angle = partial(Pattern, v=_ANSWERS, answer="{v}")


def _third(design: str, total: int, given: Iterable[int], least: int, most: int) -> Pattern:
    return _Angle(
        f"[{design} {{a}} {{b}}]",
        a=given,
        b=lambda v, a: total - v - a,
        where=lambda v, a, b: least <= min(v, a, b) and max(v, a, b) <= most,
    )


def _fourth(one: Iterable[int], other: Iterable[int]) -> Pattern:
    return _Angle(
        "[quadrilateral-angle {a} {b} {c}]",
        a=one,
        b=other,
        c=lambda v, a, b: 360 - v - a - b,
        where=lambda v, a, b, c: min(v, a, b, c) >= 50 and max(v, a, b, c) <= 140,
    )


_in_a_triangle = partial(_third, "triangle-angle", 180, least=25, most=125)
_on_a_line = partial(_third, "line-angles", 180, least=40, most=100)
_around = partial(_third, "full-turn", 360, least=45, most=165)

TOPIC = Topic(
    id="angles",
    title=_("Angles"),
    years=(7, 8, 9),
    area="geometry",
    samples=("[triangle-angle 50 60]", "[straight-angle 130]", "[quadrilateral-angle 80 100 70]"),
    values=30,
    chapters=(
        Chapter(
            "lines",
            _("Angles on a line and around a point"),
            {
                0: [
                    _Angle("[straight-angle {a}]", a=lambda v: 180 - v),
                    _on_a_line(_TENS),
                ],
                1: [_on_a_line(_FIVES), _around(_TENS)],
                2: [_on_a_line(_OTHERS), _around(range(95, 170, 10))],
                3: [_around(_OTHERS)],
            },
        ),
        Chapter(
            "triangles",
            _("Angles in triangles"),
            {
                0: [
                    _Angle("[right-angle {a}]", a=lambda v: 90 - v, where=lambda a: a >= 20),
                    _in_a_triangle(_TENS),
                ],
                1: [_in_a_triangle(_FIVES)],
                2: [
                    _Angle(
                        "[isosceles-top {a}]",
                        a=lambda v: (180 - v) // 2,
                        where=lambda v: v % 2 == 0 and v <= 130,
                    ),
                    _in_a_triangle(_OTHERS),
                ],
                3: [
                    _Angle(
                        "[isosceles-base {a}]", a=lambda v: 180 - 2 * v, where=lambda a: a >= 25
                    ),
                    _Angle(
                        "[exterior-angle {a} {b}]",
                        a=range(25, 90),
                        b=lambda v, a: v - a,
                        where=lambda b: 25 <= b <= 100,
                    ),
                ],
            },
        ),
        Chapter(
            "quadrilaterals",
            _("Angles in quadrilaterals"),
            {
                0: [_fourth([90, 100], [80, 90, 100])],
                1: [_fourth(_TENS, _TENS)],
                2: [_fourth(_FIVES, _FIVES)],
                3: [_fourth(_OTHERS, _OTHERS)],
            },
        ),
    ),
)
