from collections.abc import Iterable
from decimal import Decimal
from functools import partial

from games.cards.topics.figures import are_in_proportion, is_whole
from games.cards.topics.topic import Chapter, Pattern, Topic, decimals
from games.kinds import QUANTITIES
from games.messages import gettext_noop as _

_CENTIMETRES = decimals("2 3 4 5 6 7 8 9 10 12 14 15 16 18 20 21 24 25 28 30 32 36 40 45")
_METRES = decimals("2 3 4 5 6 8 9 10 12 14 15 16 18 20 24 25 30 36 40 45 50 60")
_SIZES = decimals("8 12 16 18 20 24 27 32 36 40 48 54 64 72 80 100 108")
_Drawn = partial(Pattern, v=_CENTIMETRES, answer="{v} cm")
_Real = partial(Pattern, v=_METRES, answer="{v} m")


def _is_on_a_ruler(a: Decimal) -> bool:
    return 1 <= a <= 30 and (is_whole(2 * a) or (is_whole(10 * a) and a < 10))


def _real(*scales: int) -> Pattern:
    return _Real(
        "[scale-real {s} {a} cm]", s=scales, a=lambda v, s: 100 * v / s, where=_is_on_a_ruler
    )


def _drawn(unit: str, centimetres: int, *scales: int) -> Pattern:
    return _Drawn(
        f"[scale-drawn {{s}} {{a}} {unit}]",
        s=scales,
        a=lambda v, s: v * s / centimetres,
        where=lambda a: is_whole(10 * a) and 1 <= a <= 900,
    )


def _by_a_factor(text: str, *scales: int) -> Pattern:
    return _Drawn(text, s=scales, a=lambda v, s: v / s, where=_is_on_a_ruler)


def _similar(factors: str) -> Pattern:
    return _Drawn(
        "[similar {a} {b} {c} cm]",
        k=decimals(factors),
        a=(*range(2, 11), 12, 15, 16, 20),
        b=lambda v, k: v / k,
        c=lambda a, k: a * k,
        where=lambda a, b, c: (
            is_whole(b)
            and is_whole(c)
            and a != b != c
            and are_in_proportion(a, b, 2)
            and max(b, c) <= 36
        ),
    )


def _shadows(poles: str) -> Pattern:
    return _Real(
        "[shadow {a} {b} {c}]",
        a=decimals(poles),
        b=decimals("0.5 1 2 3 4 5"),
        c=lambda v, a, b: v * b / a,
        where=lambda v, a, b, c: is_whole(c) and a != b and 5 <= v <= 30 and v / 2 <= c <= 2 * v,
    )


def _resized(measure: str, power: int, scales: Iterable[int]) -> list[Pattern]:
    sized = partial(Pattern, v=_SIZES, s=scales, answer=f"{{v}} cm^{power}")
    return [
        sized(f"[{measure}-scale {{a}} {{s}}]", a=lambda v, s: v / s**power, where=is_whole),
        sized(
            f"[{measure}-scale-down {{a}} {{s}}]",
            a=lambda v, s: v * s**power,
            where=lambda a: a <= 200 or a % 100 == 0,
        ),
    ]


TOPIC = Topic(
    id="scale",
    title=_("Scale and similar shapes"),
    kind=QUANTITIES,
    years=(7, 8, 9),
    area="geometry",
    samples=("[scale-real 200 4 cm]", "[similar 2 3 6 cm]", "[scale-drawn 50 3 m]"),
    values=34,
    forms=6,
    fewest_forms=4,
    chapters=(
        Chapter(
            "real",
            _("From the drawing to reality"),
            {
                0: [_real(100, 1000), _by_a_factor("[scale-real {s} {a} cm]", 2, 3, 4, 5, 10)],
                1: [_real(200, 300, 500)],
                2: [
                    _real(50, 400, 2000),
                    _Drawn(
                        "[scale-enlarged {s} {a} cm]",
                        s=(2, 3, 4, 5),
                        a=lambda v, s: v * s,
                        where=lambda a: a <= 60,
                    ),
                ],
                3: [_real(20, 25, 150, 250, 800, 2500)],
            },
        ),
        Chapter(
            "drawn",
            _("From reality to the drawing"),
            {
                0: [_drawn("cm", 1, 2, 10), _by_a_factor("[scale-up {s} {a}]", 2, 3, 4, 5)],
                1: [_drawn("m", 100, 100, 1000), _drawn("cm", 1, 3, 4, 5)],
                2: [_drawn("m", 100, 20, 50, 200, 500)],
                3: [_drawn("km", 100_000, 10_000, 20_000, 50_000, 100_000, 200_000)],
            },
        ),
        Chapter(
            "similar",
            _("Similar shapes"),
            {
                0: [_similar("2")],
                1: [_similar("3 4 0.5")],
                2: [_similar("1.5 2.5 5"), _shadows("1 2")],
                3: [_similar("1.2 1.25 1.4 0.75 0.4 0.6"), _shadows("1.5 2.5 3")],
            },
        ),
        Chapter(
            "area-volume",
            _("Area and volume to scale"),
            {
                2: _resized("area", 2, (2, 3, 10)),
                3: [*_resized("area", 2, (4, 5)), *_resized("volume", 3, (2, 3, 5, 10))],
            },
        ),
    ),
)
