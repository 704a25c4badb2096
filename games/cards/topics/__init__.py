"""The built-in decks as they are declared: one module each, named like the deck's id."""

from importlib import import_module

from games.cards.topics.topic import Topic

# In the order in which they are listed.
_IDS = [
    "linear",
    "quadratics",
    "first-equations",
    "equations",
    "quadratic-equations",
    "inequalities",
    "powers",
    "negatives",
    "fractions",
    "arithmetic",
    "decimals",
    "factorising",
    "scientific",
    "two-letters",
    "percent",
    "rounding",
    "words",
    "units",
    "area-volume-units",
    "time-speed",
    "linear-functions",
    "number-forms",
    "patterns",
    "pattern-formulas",
    "proportion",
    "area-perimeter",
    "volume",
    "angles",
    "pythagoras",
    "scale",
    "probability",
    "counting",
    "averages",
]

TOPICS: dict[str, Topic] = {
    name: import_module(f"{__name__}.{name.replace('-', '_')}").TOPIC for name in _IDS
}
