from collections.abc import Iterable
from decimal import Decimal
from functools import partial

from games.cards.topics.figures import PI, are_in_proportion, halves, is_whole
from games.cards.topics.topic import Chapter, Pattern, Topic, decimals, steps_of
from games.kinds import QUANTITIES
from games.messages import gettext_noop as _

_VOLUMES = decimals("""12 16 18 20 24 27 30 32 36 40 45 48 50 54 60 64 72 75 80 84 90 96 100 108 120
    125 144 150 160 180 200 240""")
_SMALL, _EDGES = steps_of("1", range(2, 7)), steps_of("1", range(2, 13))
_Volume = partial(Pattern, v=_VOLUMES, answer="{v} cm^3")


def _cuboids(lengths: list[Decimal], longest: int) -> Pattern:
    def is_ordinary(a: Decimal, b: Decimal, c: Decimal) -> bool:
        is_drawable = b <= a and are_in_proportion(a, b) and are_in_proportion(a, c)
        return is_whole(c) and c <= longest and c <= 2 * a and is_drawable and not a == b == c

    return _Volume(
        "[box-volume {a} {b} {c} cm]",
        a=lengths,
        b=_EDGES,
        c=lambda v, a, b: v / (a * b),
        where=is_ordinary,
    )


def _on_a_base(text: str, share: int, heights: Iterable[Decimal | int]) -> Pattern:
    return _Volume(
        text,
        h=heights,
        base=lambda v, h: share * v / h,
        where=lambda base: is_whole(base) and 4 <= base <= 100,
    )


def _round(*texts: str, share: int, radii_high: tuple[float, float] = (0.5, 5)) -> Pattern:
    low, high = radii_high
    return Pattern(
        *texts,
        r=steps_of("1", range(1, 11)),
        h=steps_of("1", range(1, 21)),
        d=lambda r: 2 * r,
        v=lambda r, h: PI * r * r * h / share,
        where=lambda r, h: (
            r * r * h % share == 0 and low <= h / r <= high and r * r * h <= 400 * share
        ),
        answer="{v} cm^3",
    )


def _surfaces(text: str, edges: Iterable[int]) -> Pattern:
    return Pattern(
        text,
        a=edges,
        b=range(1, 11),
        c=range(1, 11),
        v=lambda a, b, c: 2 * (a * b + a * c + b * c),
        where=lambda a, b, c, v: b <= a <= 4 * min(b, c) and c <= 2 * a and v <= 250,
        answer="{v} cm^2",
    )


TOPIC = Topic(
    id="volume",
    title=_("Volume and surface area"),
    kind=QUANTITIES,
    years=(8, 9),
    area="geometry",
    samples=("[box-volume 5 3 2 cm]", "[cylinder-volume 2 5 cm]", "[pyramid-volume 4 6 cm]"),
    values=28,
    forms=6,
    fewest_forms=4,
    chapters=(
        Chapter(
            "cuboids",
            _("Cubes and cuboids"),
            {
                0: [
                    _cuboids(_SMALL, 6),
                    Pattern("[cube-volume {a} cm]", a=_SMALL, v=lambda a: a**3, answer="{v} cm^3"),
                ],
                1: [_cuboids(_EDGES, 12)],
                2: [_cuboids(halves(range(2, 13)), 10)],
            },
        ),
        Chapter(
            "prisms",
            _("Prisms and pyramids"),
            {
                0: [_on_a_base("[prism {base} {h}]", 1, [2, 3, 4, 5, 10])],
                1: [_on_a_base("[prism {base} {h}]", 1, [6, 7, 8, 9, 12, 15])],
                2: [_on_a_base("[pyramid {base} {h}]", 3, [3, 6, 9, 12, 15])],
                3: [
                    _Volume(
                        "[pyramid-volume {a} {h} cm]",
                        a=_EDGES,
                        h=lambda v, a: 3 * v / (a * a),
                        where=lambda a, h: is_whole(h) and 3 * a <= 4 * h <= 7 * a,
                    ),
                    _on_a_base("[pyramid {base} {h}]", 3, [4, 5, 7, 8, 10]),
                ],
            },
        ),
        Chapter(
            "round",
            _("Cylinders, cones and spheres"),
            {
                1: [_round("[cylinder-volume {r} {h} cm]", share=1, radii_high=(0.75, 2.5))],
                2: [
                    _round("[cylinder {d} {h}]", share=1),
                    _round("[cone-volume {r} {h} cm]", share=3, radii_high=(1.2, 3)),
                ],
                3: [
                    _round("[cone {d} {h}]", share=3),
                    Pattern(
                        "[sphere {r}]", r=(3, 6), v=lambda r: 4 * PI * r**3 / 3, answer="{v} cm^3"
                    ),
                ],
            },
        ),
        Chapter(
            "surface",
            _("Surface area"),
            {
                1: [_surfaces("[box-surface {a} {b} {c} cm]", range(2, 6))],
                2: [_surfaces("[box-surface {a} {b} {c} cm]", range(6, 11))],
                3: [_surfaces("[edges-surface {a} {b} {c}]", range(2, 11))],
            },
        ),
    ),
)
