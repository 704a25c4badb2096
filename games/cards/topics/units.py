from games.cards.topics.measures import Shapes, measures
from games.cards.topics.topic import Chapter, Pattern, Topic
from games.kinds import QUANTITIES
from games.messages import gettext_noop as _


def _levels(values: str, units: str, same: str, near: str, far: str) -> dict[int, list[Pattern]]:
    """`same`, `near` and `far` are pairs of units, the larger first."""
    shapes = Shapes(measures(values))
    return {
        0: [*shapes.changed(units, 1), shapes.sum(same, 0), shapes.multiple(units, 0, 50)],
        1: [
            *shapes.changed(units, 2, 25_000),
            shapes.in_parts(f"{near}, {far}"),
            shapes.fraction(units),
            shapes.sum(near, 0),
            shapes.multiple(units, 0),
        ],
        2: [
            *shapes.changed(units, 3, 250_000),
            shapes.sum(f"{near}, {far}", 1),
            shapes.sum(near, 0, "-"),
            shapes.share(units, 0),
        ],
        3: [
            *shapes.changed(units, 4, 900_000),
            shapes.sum(f"{near}, {far}", 2, "-"),
            shapes.multiple(units, 2, 5),
            shapes.share(units, 2, 5),
        ],
    }


# The same digits recur, so that a card can't be matched by its digits alone.
_LENGTHS = """15 40 60 120 mm; 2.5 8 25 40 80 150 cm; 1.5 6 12 60 dm;
    2.5 4 8 12 250 400 800 1500 m; 0.6 1.2 2.5 4 15 60 km; 2.5 4 12 mil"""
_MASSES = """600 1500 mg; 2.5 4 40 80 150 250 800 1200 g; 0.6 1.2 4 6 15 hg;
    2.5 4 6 8 250 600 1500 kg; 0.4 0.8 1.2 2.5 6 ton"""
_VOLUMES = """15 40 60 120 250 400 ml; 2.5 8 15 60 80 120 cl; 0.5 2 5 15 25 40 dl;
    0.3 0.75 1 2 3 6 8 12 l"""

_small = Shapes(
    measures("""0.003 0.02 0.3 0.5 mm; 0.5 5 30 700 um; 200 700 nm;
        0.02 0.3 0.7 5 mg; 30 50 200 500 ug; 0.03 0.2 0.5 s; 20 50 700 ms""")
)
_PREFIXED = "m mm um nm g mg ug s ms"
_NEXT_PREFIX = "mm um, um nm, mg ug, s ms"

TOPIC = Topic(
    id="units",
    title=_("Units of length, mass and volume"),
    kind=QUANTITIES,
    years=(7, 8),
    area="geometry",
    samples=("1500 m = ? km", "2.5 hg = ? g", "3/4 l = ? cl"),
    values=32,
    forms=4,
    chapters=(
        Chapter(
            "length",
            _("Length"),
            _levels(
                _LENGTHS,
                "mm cm dm m km mil",
                "mm mm, cm cm, dm dm, m m, km km, mil mil",
                "cm mm, dm cm, m dm, m cm, km m, mil km",
                "dm mm, m mm",
            ),
        ),
        Chapter(
            "mass",
            _("Mass"),
            _levels(
                _MASSES,
                "mg g hg kg ton",
                "mg mg, g g, hg hg, kg kg, ton ton",
                "g mg, hg g, kg hg, ton kg",
                "kg g",
            ),
        ),
        Chapter(
            "litres",
            _("Litres and their parts"),
            _levels(
                _VOLUMES,
                "ml cl dl l",
                "ml ml, cl cl, dl dl, l l",
                "cl ml, dl cl, l dl, l cl",
                "dl ml, l ml",
            ),
        ),
        Chapter(
            "prefixes",
            _("Milli, micro and nano"),
            {
                0: [
                    *_small.changed(_PREFIXED, 2),
                    _small.sum("um um, nm nm, ug ug, ms ms", 0),
                    _small.sum("mm mm, mg mg, s s, um um", 2, "-"),
                ],
                1: [*_small.changed(_PREFIXED, 4, 50_000), _small.multiple(_PREFIXED, 2)],
                2: [_small.power_of_ten("m g s"), _small.sum(_NEXT_PREFIX, 3)],
                3: [
                    _small.power_of_ten(_PREFIXED),
                    _small.sum(_NEXT_PREFIX, 3, "-"),
                    _small.share(_PREFIXED, 3),
                ],
            },
        ),
    ),
)
