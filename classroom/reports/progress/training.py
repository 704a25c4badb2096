"""Which deck trains a skill."""

from collections.abc import Collection

from msgspec.structs import replace

from games.cards.builtin import TITLES, builtin_deck
from games.cards.deck import LEVELS, Deck, Form, Value
from games.learning.evidence import skills_of

# Working this out from the cards takes seconds, so it is written down, and a test keeps it true.
_SKILLS_BY_DECK = {
    "linear": "like-terms multiplying-terms distributing minus-bracket",
    "quadratics": "two-brackets square-rules cancelling",
    "powers": "powers same-base power-of-bracket negative-exponents roots",
    "negatives": "arithmetic negative-numbers",
    "fractions": """decimals percent reducing-fractions adding-fractions multiplying-fractions
        dividing-fractions""",
}
DECK_FOR = {skill: deck for deck, skills in _SKILLS_BY_DECK.items() for skill in skills.split()}
# Algebra Eights deals each value in three forms besides its simplest.
FEWEST_AT_A_LEVEL = 3


def deck_title_for(skill: str) -> str:
    return TITLES[DECK_FOR[skill]]


def deck_narrowed_to(deck_id: str, skills: Collection[str]) -> Deck:
    """The forms that need one of the skills, and only as many others as a deal takes."""
    deck = builtin_deck(deck_id)

    def trains(form: Form) -> bool:
        return any(skill in skills for skill in skills_of(form.text, deck.positive_letters))

    def narrowed(value: Value) -> Value:
        kept = []
        for level in LEVELS:
            forms = [form for form in value.forms if form.level == level]
            forms.sort(key=trains, reverse=True)
            kept += forms[: max(sum(map(trains, forms)), FEWEST_AT_A_LEVEL)]
        return replace(value, forms=tuple(kept))

    return replace(deck, values=tuple(map(narrowed, deck.values)))
