from games.cards.topics.measures import Levels, Shapes, measures, together
from games.cards.topics.topic import Chapter, Topic
from games.kinds import QUANTITIES
from games.messages import gettext_noop as _


def _converting(values: str, units: str, near: str, far: str) -> Levels:
    """`near` and `far` are pairs of units, the larger first."""
    shapes = Shapes(measures(values))
    return {
        0: shapes.changed(units, 1),
        1: [
            *shapes.changed(units, 2, 25_000),
            shapes.in_parts(near),
            shapes.fraction(units),
        ],
        2: [*shapes.changed(units, 3, 250_000), shapes.in_parts(far)],
        3: shapes.changed(units, 4, 900_000),
    }


def _calculating(values: str, units: str, near: str, far: str) -> Levels:
    shapes = Shapes(measures(values))
    same = ", ".join(f"{unit} {unit}" for unit in units.split())
    return {
        1: [shapes.sum(same, 0), shapes.sum(near, 0), shapes.multiple(units, 0)],
        2: [shapes.sum(f"{near}, {far}", 1), shapes.sum(near, 0, "-"), shapes.share(units, 0)],
        3: [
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

_LENGTH = (_LENGTHS, "mm cm dm m km mil", "cm mm, dm cm, m dm, m cm, km m, mil km", "dm mm, m mm")
_MASS = (_MASSES, "mg g hg kg ton", "g mg, hg g, kg hg, ton kg", "kg g")
_LITRES = (_VOLUMES, "ml cl dl l", "cl ml, dl cl, l dl, l cl", "dl ml, l ml")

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
    values=100,
    forms=3,
    fewest_forms=6,
    chapters=(
        Chapter("length", _("Length"), _converting(*_LENGTH)),
        Chapter("mass", _("Mass"), _converting(*_MASS)),
        Chapter("litres", _("Litres and their parts"), _converting(*_LITRES)),
        Chapter(
            "prefixes",
            _("Milli, micro and nano"),
            {
                0: _small.changed(_PREFIXED, 2),
                1: [*_small.changed(_PREFIXED, 4, 50_000), _small.multiple(_PREFIXED, 0)],
                2: [_small.power_of_ten("m g s"), _small.sum(_NEXT_PREFIX, 1)],
                3: [
                    _small.power_of_ten(_PREFIXED),
                    _small.sum(_NEXT_PREFIX, 1, "-"),
                    _small.share(_PREFIXED, 1),
                ],
            },
        ),
        Chapter(
            "calculating",
            _("Calculating with units"),
            together(_calculating(*_LENGTH), _calculating(*_MASS), _calculating(*_LITRES)),
        ),
    ),
)
