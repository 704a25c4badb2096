from games.cards.topics.measures import Levels, Shapes, measures, together
from games.cards.topics.topic import Chapter, Topic
from games.kinds import QUANTITIES
from games.messages import gettext_noop as _


def _converting(shapes: Shapes, units: str) -> Levels:
    return {
        0: shapes.changed(units, 1),
        1: [*shapes.changed(units, 2, 50_000), shapes.fraction(units)],
        2: shapes.changed(units, 3, 500_000),
        3: shapes.changed(units, 4, 8_000_000),
    }


def _calculating(shapes: Shapes, units: str, pairs: str, sides: str, other_sides: str) -> Levels:
    """A product is of one of the `sides`, and a measure in one of the units `other_sides`."""
    same = ", ".join(f"{unit} {unit}" for unit in units.split())
    return {
        1: [shapes.sum(same, 0), shapes.multiple(units, 1), shapes.sum(same, 1, "-")],
        2: [shapes.sum(pairs, 1), shapes.product(sides, other_sides, 0)],
        3: [
            shapes.sum(pairs, 2, "-"),
            shapes.share(units, 2, 20),
            shapes.product(sides, other_sides, 1, 10),
        ],
    }


_areas = Shapes(
    measures("""150 400 600 1200 mm^2; 2.5 8 15 40 250 600 800 cm^2;
        1.2 1.5 4 12 25 80 150 400 dm^2; 0.4 0.6 1.2 2.5 6 8 m^2""")
)
_land = Shapes(
    measures("""5000 15000 20000 40000 m^2; 0.4 0.8 2.5 6 20 40 150 400 600 ha;
        0.25 0.5 0.8 2 2.5 5 8 km^2""")
)
_cubes = Shapes(
    measures("""1500 3000 mm^3; 0.6 0.8 2 6 1500 4000 8000 cm^3;
        0.4 0.6 1.2 6 300 800 1500 4000 dm^3; 0.2 0.4 0.6 1.2 2 3 m^3""")
)
_litres = Shapes(
    measures("""40 150 250 800 cm^3; 20 60 300 ml; 8 12 50 cl; 2 7.5 25 dl;
        2 3 12 40 150 250 2500 l; 5 15 dm^3; 0.08 0.5 5 m^3""")
)
_AREAS, _LAND = "mm^2 cm^2 dm^2 m^2", "m^2 ha km^2"
_CUBES, _LITRES = "mm^3 cm^3 dm^3 m^3", "cm^3 dm^3 m^3 ml cl dl l"
_SIDES, _BASES = "2 4 5 20 50 cm; 2 3 5 dm; 0.5 2 4 m; 5 20 mm", "cm^2 dm^2 m^2"

TOPIC = Topic(
    id="area-volume-units",
    title=_("Units of area and volume"),
    kind=QUANTITIES,
    years=(8, 9),
    area="geometry",
    samples=("3 m^2 = ? dm^2", "250 cm^3 = ? dl", "2 ha = ? m^2"),
    values=100,
    forms=3,
    chapters=(
        Chapter("area", _("Units of area"), _converting(_areas, _AREAS)),
        Chapter("land", _("Hectares and square kilometres"), _converting(_land, _LAND)),
        Chapter("cubes", _("Cubic units"), _converting(_cubes, _CUBES)),
        Chapter("litres", _("Litres and cubic units"), _converting(_litres, _LITRES)),
        Chapter(
            "calculating-areas",
            _("Calculating with areas"),
            together(
                _calculating(_areas, _AREAS, "cm^2 mm^2, dm^2 cm^2, m^2 dm^2", _SIDES, "cm dm m"),
                _calculating(
                    _land, _LAND, "ha m^2, km^2 ha", "40 50 100 200 400 500 m; 0.5 2 km", "m km"
                ),
            ),
        ),
        Chapter(
            "calculating-volumes",
            _("Calculating with volumes"),
            together(
                _calculating(_cubes, _CUBES, "cm^3 mm^3, dm^3 cm^3, m^3 dm^3", _SIDES, _BASES),
                _calculating(
                    _litres, _LITRES, "l cm^3, dm^3 dl, m^3 l, dl cm^3, cm^3 cl", _SIDES, _BASES
                ),
            ),
        ),
    ),
)
