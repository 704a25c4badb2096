from decimal import Decimal
from functools import partial

from games.cards.topics.figures import PI, are_in_proportion, halves, is_whole
from games.cards.topics.topic import Chapter, Pattern, Topic, decimals, steps_of
from games.kinds import QUANTITIES
from games.messages import gettext_noop as _

_PERIMETERS = steps_of("2", range(6, 31))
_AREAS = decimals(
    "6 8 9 10 12 14 15 16 18 20 21 24 27 28 30 32 35 36 40 42 45 48 54 60 63 64 72 80"
)
_SMALL, _WHOLE = steps_of("1", range(2, 11)), steps_of("1", range(2, 21))
_HALVES = halves(range(1, 16))

_Perimeter = partial(Pattern, v=_PERIMETERS, answer="{v} cm")
_Area = partial(Pattern, v=_AREAS, answer="{v} cm^2")
_Round = partial(_Perimeter, b=lambda v, a: v / 2 - a, area=lambda a, b: a * b)


def _is_drawable(a: Decimal, b: Decimal) -> bool:
    return is_whole(2 * b) and a != b and are_in_proportion(a, b)


def _has_whole_sides(a: Decimal, b: Decimal) -> bool:
    return is_whole(b) and b > 1 and a != b and are_in_proportion(a, b, 6)


def _triangles(sides: list[Decimal]) -> Pattern:
    return _Perimeter(
        "[triangle-perimeter {a} {b} {c} cm]",
        a=sides,
        b=sides,
        c=lambda v, a, b: v - a - b,
        where=lambda a, b, c: a <= b <= c <= (a + b) * 4 / 5 and c <= 2 * a,
    )


def _by_height(*texts: str, share: int, bases: list[Decimal]) -> Pattern:
    return _Area(
        *texts,
        a=bases,
        b=lambda v, a: share * v / a,
        where=lambda a, b: is_whole(b) and are_in_proportion(a, b) and b <= a * 8 / 5,
    )


def _trapezia(heights: list[Decimal]) -> Pattern:
    return _Area(
        "[trapezium-area {a} {b} {h} cm]",
        h=heights,
        b=_SMALL,
        a=lambda v, h, b: 2 * v / h - b,
        where=lambda a, b, h: is_whole(a) and b + 2 <= a <= 3 * b and a <= 3 * h <= 4 * a,
    )


_DIAMETERS = decimals("2 3 4 5 6 7 8 9 10 12 14 15 16 20 30 40 50 100")
_RADII = decimals("1 2 3 4 5 6 7 8 9 10 12 15 20 30")
_ANGLES = (30, 45, 60, 90, 120, 180, 270)
_Circumference = partial(
    Pattern, d=_DIAMETERS, r=lambda d: d / 2, v=lambda d: PI * d, answer="{v} cm"
)
_Disc = partial(Pattern, r=_RADII, d=lambda r: 2 * r, v=lambda r: PI * r * r, answer="{v} cm^2")

TOPIC = Topic(
    id="area-perimeter",
    title=_("Area and perimeter"),
    kind=QUANTITIES,
    years=(7, 8, 9),
    area="geometry",
    samples=("[rectangle-perimeter 6 4 cm]", "[triangle-area 8 5 cm]", "[circle-area 3 cm]"),
    values=28,
    forms=6,
    fewest_forms=5,
    chapters=(
        Chapter(
            "perimeter",
            _("Perimeter"),
            {
                0: [
                    _Round(
                        "[rectangle-perimeter {a} {b} cm]",
                        a=_WHOLE,
                        where=lambda a, b: a > b and _is_drawable(a, b),
                    ),
                    _Perimeter("[square-perimeter {a} cm]", a=lambda v: v / 4, where=is_whole),
                    _triangles(_SMALL),
                ],
                1: [
                    _Round("[sides-perimeter {a} {b}]", a=_WHOLE, where=lambda a, b: a > b > 1),
                    _triangles(_WHOLE),
                ],
                2: [
                    _Round("[rectangle-perimeter {a} {b} cm]", a=_HALVES, where=_is_drawable),
                    _Perimeter("[square-perimeter {a} cm]", a=lambda v: v / 4),
                    _triangles(halves(range(2, 8))),
                ],
                3: [_Round("[area-to-perimeter {area} {a}]", a=_WHOLE, where=_has_whole_sides)],
            },
        ),
        Chapter(
            "rectangles",
            _("The area of rectangles and parallelograms"),
            {
                0: [
                    _Area(
                        "[rectangle-area {a} {b} cm]",
                        a=_WHOLE,
                        b=lambda v, a: v / a,
                        where=lambda a, b: is_whole(b) and _is_drawable(a, b),
                    ),
                    _Area(
                        "[sides-area {a} {b}]",
                        a=_WHOLE,
                        b=lambda v, a: v / a,
                        where=lambda a, b: is_whole(b) and a > b > 1,
                    ),
                    Pattern("[square-area {a} cm]", a=_SMALL, v=lambda a: a * a, answer="{v} cm^2"),
                ],
                1: [_by_height("[parallelogram-area {a} {b} cm]", share=1, bases=_WHOLE)],
                2: [
                    _by_height(
                        "[rectangle-area {a} {b} cm]",
                        "[parallelogram-area {a} {b} cm]",
                        share=1,
                        bases=_HALVES,
                    )
                ],
                3: [
                    _Area(
                        "[perimeter-to-area {around} {a}]",
                        a=_WHOLE,
                        b=lambda v, a: v / a,
                        around=lambda a, b: 2 * (a + b),
                        where=_has_whole_sides,
                    )
                ],
            },
        ),
        Chapter(
            "triangles",
            _("The area of triangles and trapezia"),
            {
                1: [
                    _by_height(
                        "[right-triangle-area {a} {b} cm]",
                        "[triangle-area {a} {b} cm]",
                        share=2,
                        bases=_WHOLE,
                    )
                ],
                2: [
                    _by_height("[base-height-area {a} {b}]", share=2, bases=_WHOLE),
                    _by_height("[triangle-area {a} {b} cm]", share=2, bases=_HALVES),
                    _trapezia(decimals("2 4 6 10")),
                ],
                3: [_trapezia(decimals("3 4.5 5 7 8 9"))],
            },
        ),
        Chapter(
            "circle-perimeter",
            _("The perimeter of a circle"),
            {
                1: [_Circumference("[circle-perimeter {d} cm]", "[diameter-perimeter {d}]")],
                2: [_Circumference("[circle-perimeter-r {r} cm]", "[radius-perimeter {r}]")],
                3: [
                    _Circumference(
                        "[arc {angle} {radius}]",
                        angle=_ANGLES,
                        radius=lambda d, angle: d * 180 / angle,
                        where=lambda radius: is_whole(radius) and radius <= 30,
                    )
                ],
            },
        ),
        Chapter(
            "circle-area",
            _("The area of a circle"),
            {
                1: [_Disc("[circle-area {r} cm]", "[radius-area {r}]")],
                2: [_Disc("[circle-area-d {d} cm]", "[diameter-area {d}]")],
                3: [
                    _Disc("[sector 90 {d}]"),
                    _Disc("[sector 40 {radius}]", radius=lambda r: 3 * r, where=lambda r: r <= 10),
                ],
            },
        ),
    ),
)
