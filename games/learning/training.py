"""Which deck, and which of its sections, train a skill."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.cards.builtin import TITLES, builtin_deck
from games.cards.deck import Deck, Form

# Working this out from the cards takes seconds, so it is written down, and a test keeps it true.
# By deck, each skill and the section that is about it. Without one, the whole deck is.
_SKILLS_BY_DECK = {
    "linear": """like-terms:like-terms multiplying-terms:brackets distributing:brackets
        minus-bracket:minus-bracket""",
    "quadratics": "two-brackets:two-brackets square-rules:square-rules",
    "factorising": "cancelling",
    "first-equations": "solving-equations",
    "equations": """unknown-on-both-sides:both-sides equations-with-brackets:brackets
        equations-with-denominators:denominators""",
    "quadratic-equations": "quadratic-equations",
    "inequalities": "inequalities",
    "powers": """powers:numbers same-base:same-base power-of-bracket:brackets
        negative-exponents:negative-exponents roots:roots""",
    "scientific": "scientific-notation",
    "arithmetic": "arithmetic",
    "negatives": "negative-numbers",
    "decimals": "decimals",
    "fractions": """reducing-fractions:reducing adding-fractions:adding
        multiplying-fractions:multiplying dividing-fractions:dividing""",
    "percent": "percent:amount percent-change:factors",
    "rounding": "rounding",
    "words": "words-to-maths",
    "two-letters": "substituting:substituting",
    "units": "length-units:length mass-units:mass litres:litres",
    "area-volume-units": "area-units:area cubic-units:cubes calculating-with-units",
    "time-speed": "time-units:time speed:speed",
    "linear-functions": "linear-functions solving-for-y",
    "number-forms": "reading-figures",
    "patterns": "patterns",
    "proportion": "proportion",
    "area-perimeter": "perimeter:perimeter area",
    "volume": "volume",
    "angles": "angles",
    "pythagoras": "pythagoras",
    "scale": "scale",
    "probability": "probability",
    "counting": "counting",
    "averages": "averages",
}
_PLACES = [
    (deck, *entry.partition(":")[::2])
    for deck, entries in _SKILLS_BY_DECK.items()
    for entry in entries.split()
]
DECK_FOR = {skill: deck for deck, skill, _section in _PLACES}
CARDS_IN_A_PRACTICE_ROUND = 8


def deck_title_for(skill: str) -> str:
    return TITLES[DECK_FOR[skill]]


def deck_narrowed_to(deck_id: str, skills: Sequence[str]) -> Deck:
    """The sections that are about the skills.

    Those who need the first skill often play at the lowest levels, so these have nothing else.
    """
    deck = builtin_deck(deck_id)
    about = {skill: section for own, skill, section in _PLACES if own == deck_id}
    first, *others = (about.get(skill) for skill in skills)
    if not first:
        return deck

    def is_kept(form: Form) -> bool:
        return form.section == first or (form.section in others and form.level > 1)

    values = (replace(value, forms=tuple(filter(is_kept, value.forms))) for value in deck.values)
    return replace(deck, values=tuple(value for value in values if value.forms))
