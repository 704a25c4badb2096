from games.cards.topics.measures import Shapes, measures
from games.cards.topics.topic import Chapter, Pattern, Topic
from games.kinds import QUANTITIES
from games.messages import gettext_noop as _


def _levels(
    values: str, units: str, same: str, pairs: str, sides: str, other_sides: str
) -> dict[int, list[Pattern]]:
    """A product is of one of the `sides`, and a measure in one of the units `other_sides`."""
    shapes = Shapes(measures(values))
    return {
        0: [*shapes.changed(units, 1), shapes.sum(same, 0), shapes.multiple(units, 0, 50)],
        1: [
            *shapes.changed(units, 2, 50_000),
            shapes.fraction(units),
            shapes.multiple(units, 1),
            shapes.sum(same, 1, "-"),
        ],
        2: [
            *shapes.changed(units, 3, 500_000),
            shapes.sum(pairs, 1),
            shapes.product(sides, other_sides, 0),
        ],
        3: [
            *shapes.changed(units, 4, 8_000_000),
            shapes.sum(pairs, 2, "-"),
            shapes.share(units, 2, 20),
            shapes.product(sides, other_sides, 1, 10),
        ],
    }


_SIDES = "2 4 5 20 50 cm; 2 3 5 dm; 0.5 2 4 m; 5 20 mm"

TOPIC = Topic(
    id="area-volume-units",
    title=_("Units of area and volume"),
    kind=QUANTITIES,
    years=(8, 9),
    area="geometry",
    samples=("3 m^2 = ? dm^2", "250 cm^3 = ? dl", "2 ha = ? m^2"),
    forms=4,
    chapters=(
        Chapter(
            "area",
            _("Units of area"),
            _levels(
                """150 400 600 1200 mm^2; 2.5 8 15 40 250 600 800 cm^2;
                    1.2 1.5 4 12 25 80 150 400 dm^2; 0.4 0.6 1.2 2.5 6 8 m^2""",
                "mm^2 cm^2 dm^2 m^2",
                "mm^2 mm^2, cm^2 cm^2, dm^2 dm^2, m^2 m^2",
                "cm^2 mm^2, dm^2 cm^2, m^2 dm^2",
                _SIDES,
                "cm dm m",
            ),
        ),
        Chapter(
            "land",
            _("Hectares and square kilometres"),
            _levels(
                """5000 15000 20000 40000 m^2; 0.4 0.8 2.5 6 20 40 150 400 600 ha;
                    0.25 0.5 0.8 2 2.5 5 8 km^2""",
                "m^2 ha km^2",
                "ha ha, km^2 km^2, m^2 m^2",
                "ha m^2, km^2 ha",
                "40 50 100 200 400 500 m; 0.5 2 km",
                "m km",
            ),
        ),
        Chapter(
            "cubes",
            _("Cubic units"),
            _levels(
                """1500 3000 mm^3; 0.6 0.8 2 6 1500 4000 8000 cm^3;
                    0.4 0.6 1.2 6 300 800 1500 4000 dm^3; 0.2 0.4 0.6 1.2 2 3 m^3""",
                "mm^3 cm^3 dm^3 m^3",
                "mm^3 mm^3, cm^3 cm^3, dm^3 dm^3, m^3 m^3",
                "cm^3 mm^3, dm^3 cm^3, m^3 dm^3",
                _SIDES,
                "cm^2 dm^2 m^2",
            ),
        ),
        Chapter(
            "litres",
            _("Litres and cubic units"),
            _levels(
                """40 150 250 800 cm^3; 20 60 300 ml; 8 12 50 cl; 2 7.5 25 dl;
                    2 3 12 40 150 250 2500 l; 5 15 dm^3; 0.08 0.5 5 m^3""",
                "cm^3 dm^3 m^3 ml cl dl l",
                "cm^3 cm^3, dm^3 dm^3, m^3 m^3, l l",
                "l cm^3, dm^3 dl, m^3 l, dl cm^3, cm^3 cl",
                _SIDES,
                "cm^2 dm^2 m^2",
            ),
        ),
    ),
)
