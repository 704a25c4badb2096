"""The built-in decks as they are declared: one module each, named like the deck's id.

To add one:

1. Write a module like the others, and list it below. `topic` describes the settings.
2. Name it in both syllabuses in games/learning/curriculum, and in library/search_words.py.
   `python -m tests.games.learning.curriculum_tables` prints the lists for docs/curriculum.md.
3. `scripts/remake-decks ID` writes its cards to games/cards/decks.
4. `scripts/sample-decks ID` prints some. Read them as a teacher would, and mend the pattern behind
   any that you would strike out. An estimate's card must say how to round.

The tests check every form against its value, with oracles that share no code with the product.
"""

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
