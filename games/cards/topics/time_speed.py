from games.cards.topics.measures import Shapes, measures
from games.cards.topics.topic import Chapter, Topic
from games.kinds import QUANTITIES
from games.messages import gettext_noop as _

_times = Shapes(
    measures("""45 75 90 150 180 210 s; 2 4 5 15 24 36 45 75 90 135 150 min;
        0.2 0.5 0.8 1.2 1.75 2 3 4 36 48 60 h""")
)
_CLOCK, _PAIRS = "s min h d", "min s, h min, d h"

_speeds = Shapes(measures("4 6 12 15 16 20 24 30 40 45 48 50 60 70 75 80 100 120 km/h"))
_per_second = Shapes(measures("1 3 4 6 8 10 20 30 m/s"))
_per_hour = Shapes(measures("7.2 18 54 90 126 144 km/h"))
_both_ways = Shapes(_per_second.values + _per_hour.values)
_distances = Shapes(measures("6 9 12 15 18 20 24 30 36 40 45 60 90 120 150 180 240 km"))
_long_trips = Shapes(measures("0.5 2 3 3.5 4 4.5 5 6 7 8 9 10 12 h"))
_trips = Shapes(_long_trips.values + measures("10 15 20 24 36 40 45 75 90 150 min"))

_HOURS = "2 3 4 5 6 h"
_PART_HOURS = "0.5 1.5 2.5 0.25 h"
_MINUTES = "10 15 20 30 min"
_ODD_MINUTES = "5 6 12 40 45 90 min"

TOPIC = Topic(
    id="time-speed",
    title=_("Time and speed"),
    kind=QUANTITIES,
    years=(7, 8, 9),
    area="relations",
    samples=("1.5 h = ? min", "120 km / 2 h = ? km/h", "72 km/h = ? m/s"),
    values=28,
    forms=5,
    chapters=(
        Chapter(
            "time",
            _("Hours, minutes and seconds"),
            {
                0: [*_times.changed(_CLOCK, 1, 300), _times.in_parts(_PAIRS)],
                1: [*_times.changed(_CLOCK, 2, 1000), _times.fraction(_CLOCK)],
                2: _times.changed(_CLOCK, 2, 9000),
            },
        ),
        Chapter(
            "calculating",
            _("Calculating with time"),
            {
                1: [
                    _times.sum("s s, min min, h h, d d", 0, largest=120),
                    _times.multiple(_CLOCK, 0, 90),
                    _times.sum(_PAIRS, 0, largest=90),
                    _times.share(_CLOCK, 0, 12),
                ],
                2: [
                    _times.sum(_PAIRS, 1, largest=90),
                    _times.sum(_PAIRS, 0, "-", 90),
                    _times.multiple(_CLOCK, 1, 5),
                ],
                3: [
                    _times.sum(_PAIRS, 2, "-", 90),
                    _times.multiple(_CLOCK, 2, 2),
                    _times.share(_CLOCK, 1, 8),
                ],
            },
        ),
        Chapter(
            "speed",
            _("Working out the speed"),
            {
                0: [_speeds.quotient(_HOURS, "km", 0)],
                1: [_speeds.quotient(_PART_HOURS, "km", 0), _speeds.quotient(_HOURS, "mil", 0)],
                2: [_speeds.quotient(_MINUTES, "km", 1)],
                3: [
                    _speeds.quotient(_ODD_MINUTES, "km", 1),
                    _speeds.quotient(_ODD_MINUTES, "m", 0, 2000),
                ],
            },
        ),
        Chapter(
            "distance",
            _("Working out the distance"),
            {
                0: [_distances.product(_HOURS, "km/h", 0, 120)],
                1: [_distances.product(_PART_HOURS, "km/h", 0, 120)],
                2: [_distances.product(_MINUTES + "; 90 120 180 min", "km/h", 0, 120)],
                3: [
                    _distances.product("12 24 36 40 45 75 80 100 150 min", "km/h", 0, 120),
                    _distances.product("10 20 50 min; 2 5 h", "m/s", 0, 40),
                ],
            },
        ),
        Chapter(
            "trip",
            _("Working out the time"),
            {
                0: [_long_trips.quotient("4 6 10 20 30 50 100 km/h", "km", 0)],
                1: [_trips.quotient("12 15 40 50 80 90 100 km/h", "km", 0)],
                2: [
                    _trips.quotient("18 24 45 70 75 120 km/h", "km", 0),
                    _trips.quotient("40 60 80 100 km/h", "mil", 0),
                ],
                3: [
                    _trips.quotient("2 4 5 10 20 m/s", "km", 1, 90),
                    _trips.quotient("3 5 6 km/h", "m", 0, 9000),
                ],
            },
        ),
        Chapter(
            "speed-units",
            _("Between km/h and m/s"),
            {
                0: [*_both_ways.changed("km/h m/s", 1), _per_second.quotient("2 5 10 s", "m", 0)],
                1: [
                    _per_hour.quotient("4 8 20 25 50 s", "m", 0),
                    _per_second.quotient("0.5 2 2.5 5 h", "km", 1),
                ],
                2: [_both_ways.quotient("2 3 4 5 10 min", "m", 0, 9000)],
                3: [_both_ways.quotient("2 5 10 15 20 30 min", "km", 1)],
            },
        ),
    ),
)
