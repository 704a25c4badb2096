"""The skills, rules, mistakes and observations of quantities."""

from typing import NamedTuple

from games.algebra.explaining import Example, Family, Mistake, Rule, Skill
from games.kinds.kind import Book
from games.messages import gettext_noop as _

_SKILLS = (
    Skill("length-units", _("Units of length")),
    Skill("mass-units", _("Units of mass")),
    Skill("litres", _("Litres and their parts")),
    Skill("area-units", _("Units of area")),
    Skill("cubic-units", _("Cubic units")),
    Skill("time-units", _("Units of time")),
    Skill("speed", _("Distance, speed and time")),
    Skill("calculating-with-units", _("Calculating with units")),
)

# A card's skills come of its units, so a rule's own says only where it is first met.
_RULES = (
    Rule("to-smaller-unit", _("To a smaller unit: multiply"), "length-units"),
    Rule("to-larger-unit", _("To a larger unit: divide"), "length-units"),
    Rule("area-factor", _("An area: use the factor for lengths twice"), "area-units"),
    Rule("volume-factor", _("A volume: use the factor for lengths three times"), "cubic-units"),
    Rule("same-size", _("1 dm³ is 1 litre, and 1 cm³ is 1 ml"), "cubic-units"),
    Rule("work-out-number", _("Work out the number"), "calculating-with-units"),
    Rule("parts-to-one-unit", _("Write the parts in the same unit"), "length-units"),
    Rule("matching-units", _("Change to units that go together"), "calculating-with-units"),
    Rule("add-measures", _("Add or subtract, and keep the unit"), "calculating-with-units"),
    Rule("scale-measure", _("Multiply or divide, and keep the unit"), "calculating-with-units"),
    Rule("multiply-measures", _("Multiply the numbers and the units"), "calculating-with-units"),
    Rule("divide-measures", _("Divide the numbers and the units"), "calculating-with-units"),
    Rule("work-out-power", _("Work out the power or the root"), "calculating-with-units"),
)

_UNITS = Family("units", _("Changing units"))
_TIME = Family("time-and-speed", _("Time and speed"))


def _mistake(mistake_id: str, family: Family, skill: str, example: str, *texts: str) -> Mistake:
    """The texts are its name, hint, advice and remedy."""
    name, hint, advice, remedy = texts
    examples = (Example(*example.split(" → ")),)
    return Mistake(mistake_id, family.id, skill, name, hint, advice, remedy, examples)


_SIDES = _("Picture it. How many small units fit along each side of the large one?")
_SIXTY = _("Think of a clock. How many of the smaller unit make one of the larger?")
_BUILD_A_CUBE = _("Fill a cube of 1 dm with centimetre cubes: a row, a layer, and all ten layers.")
_CLOCK_FACE = _("Mark a half, a quarter and a tenth of an hour on a clock face, in both ways.")

_MISTAKES = (
    _mistake(
        "wrong-direction",
        _UNITS,
        "length-units",
        "250 cm = ? m → 25000 m",
        _("Changes the unit the wrong way"),
        _("Is the new unit larger or smaller? Do you need more of them, or fewer?"),
        _(
            "It looks as if you went the wrong way. A smaller unit needs a larger number, and a "
            "larger unit a smaller one."
        ),
        _("Measure one thing in two units. Have pupils say “more” or “fewer” before they work."),
    ),
    _mistake(
        "wrong-power-of-ten",
        _UNITS,
        "length-units",
        "1500 m = ? km → 15 km",
        _("The wrong power of ten between two units"),
        _("How many of the smaller unit make one of the larger?"),
        _(
            "You went the right way, but with the wrong number of zeros. Kilo is 1000, hecto 100, "
            "deci a tenth, centi a hundredth and milli a thousandth."
        ),
        _("Write the prefixes over a place-value table, and read one amount in several units."),
    ),
    _mistake(
        "number-kept",
        _UNITS,
        "length-units",
        "35 cl = ? dl → 35 dl",
        _("Changes the unit but not the number"),
        _("Are the two units the same size?"),
        _("It looks as if you only changed the unit. Its size differs, so the number changes too."),
        _("Show the same number in two units, such as 3 cm and 3 m, and compare them."),
    ),
    _mistake(
        "units-not-matched",
        _UNITS,
        "calculating-with-units",
        "2 m + 30 cm = ? cm → 32 cm",
        _("Calculates without changing the units"),
        _("Look at the units before you calculate. Do they go together?"),
        _("It looks as if you used the numbers as they stand. Change to matching units first."),
        _("Have pupils write the unit after every number, on every line."),
    ),
    _mistake(
        "parts-side-by-side",
        _UNITS,
        "length-units",
        "2 m 5 cm = ? m → 2.5 m",
        _("Writes two parts side by side"),
        _("Change each part by itself, and then add."),
        _(
            "It looks as if you put the two numbers side by side. Change each part to the same "
            "unit, and add them."
        ),
        _("Find 1 m 5 cm and 1 m 50 cm on a tape measure, and write both in metres."),
    ),
    _mistake(
        "part-left-out",
        _UNITS,
        "length-units",
        "1 h 20 min = ? min → 60 min",
        _("Leaves out the smaller unit"),
        _("Have you used every part of the card?"),
        _("It looks as if you changed the first part and forgot the rest. Add that too."),
        _("Have pupils write the parts as a sum before they change any unit."),
    ),
    _mistake(
        "area-as-length",
        _UNITS,
        "area-units",
        "3 m^2 = ? dm^2 → 30 dm^2",
        _("Changes an area as if it were a length"),
        _SIDES,
        _(
            "It looks as if you used the factor for lengths. A square has two directions, so "
            "1 m² is 10 · 10 = 100 dm²."
        ),
        _("Draw a square of 1 dm on centimetre paper, and count the squares in it."),
    ),
    _mistake(
        "volume-as-length",
        _UNITS,
        "cubic-units",
        "2 m^3 = ? dm^3 → 20 dm^3",
        _("Changes a volume as if it were a length"),
        _SIDES,
        _(
            "It looks as if you used the factor for lengths. A cube has three directions, so "
            "1 m³ is 10 · 10 · 10 = 1000 dm³."
        ),
        _BUILD_A_CUBE,
    ),
    _mistake(
        "volume-as-area",
        _UNITS,
        "cubic-units",
        "2 m^3 = ? dm^3 → 200 dm^3",
        _("Changes a volume as if it were an area"),
        _SIDES,
        _(
            "It looks as if you used the factor for areas. A cube has three directions, so "
            "1 m³ is 10 · 10 · 10 = 1000 dm³."
        ),
        _BUILD_A_CUBE,
    ),
    _mistake(
        "litre-as-other-cube",
        _UNITS,
        "cubic-units",
        "4 m^3 = ? l → 4 l",
        _("Takes a litre for the wrong cube"),
        _("Picture a carton of milk. Which cube holds as much?"),
        _("It looks as if you took a litre for the wrong cube. 1 litre is 1 dm³, and 1 ml 1 cm³."),
        _("Pour a litre of water into a cube of 1 dm."),
    ),
    _mistake(
        "hour-of-hundred",
        _TIME,
        "time-units",
        "45 min = ? h → 0.45 h",
        _("Counts 100 minutes to the hour"),
        _SIXTY,
        _("It looks as if you used 100. An hour has 60 minutes, and a minute has 60 seconds."),
        _CLOCK_FACE,
    ),
    _mistake(
        "decimals-as-minutes",
        _TIME,
        "time-units",
        "1.5 h = ? min → 110 min",
        _("Mixes up decimals and minutes"),
        _("The decimals are tenths and hundredths of the unit. How long is one tenth?"),
        _(
            "It looks as if you took the decimals for minutes or seconds. A tenth of an hour is "
            "6 minutes, and a tenth of a minute is 6 seconds."
        ),
        _CLOCK_FACE,
    ),
    _mistake(
        "one-sixty",
        _TIME,
        "time-units",
        "2 h = ? s → 120 s",
        _("Skips the minutes between hours and seconds"),
        _("Go by way of minutes."),
        _("It looks as if you used 60 only once. An hour is 60 · 60 = 3600 seconds."),
        _("Have pupils change in two steps, with the minutes written out."),
    ),
    _mistake(
        "half-of-speed-unit",
        _TIME,
        "speed",
        "36 km/h = ? m/s → 36000 m/s",
        _("Changes only one of a speed's two units"),
        _("A speed has two units. Have you changed both?"),
        _("It looks as if you changed only the distance or only the time. Both must change."),
        _("Work out how far 1 m/s takes you in a minute, and then in an hour."),
    ),
    _mistake(
        "measures-divided-backwards",
        _TIME,
        "speed",
        "30 km / 60 km/h = ? h → 2 h",
        _("Divides two measures the wrong way round"),
        _("Estimate first. Should the answer be more or less than 1?"),
        _("It looks as if you divided the wrong way round. Divide the first by the second."),
        _("Divide the units as well as the numbers, and see which unit comes out."),
    ),
)


class _Observation(NamedTuple):
    id: str
    hint: str
    advice: str


OTHER_DIMENSION = _Observation(
    "other-dimension",
    _("Look at the units. What does each of them measure?"),
    _("These units measure different things, so the amounts can't be equal."),
)

BOOK = Book(_SKILLS, _RULES, (_UNITS, _TIME), _MISTAKES, (OTHER_DIMENSION,))
