"""Which deck, and which of its forms, train a skill."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.cards.builtin import TITLES, builtin_deck
from games.cards.deck import STARTER, Deck, Form, Value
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
FORMS_IN_A_DEAL = 3
CARDS_IN_A_PRACTICE_ROUND = 8


def deck_title_for(skill: str) -> str:
    return TITLES[DECK_FOR[skill]]


def deck_narrowed_to(deck_id: str, skills: Sequence[str]) -> Deck:
    """The forms that need one of the skills, and only as many others as a deal takes.

    Those who need the first skill often play at a level below its forms, and would never meet it.
    So easier forms are left out, and such a level is dealt the nearest that there are.
    """
    deck = builtin_deck(deck_id)

    def trains(form: Form, wanted: Sequence[str]) -> bool:
        return any(skill in wanted for skill in skills_of(form.text, deck.kind))

    def narrowed(value: Value) -> Value:
        lowest = min((form.level for form in value.forms if trains(form, skills[:1])), default=0)
        kept = [form for form in value.forms if trains(form, skills) and form.level >= lowest]
        others = [form for form in value.forms if form not in kept]
        others.sort(key=lambda form: (not trains(form, skills), form.level == STARTER, form.level))
        return replace(value, forms=(*kept, *others[: max(FORMS_IN_A_DEAL - len(kept), 0)]))

    return replace(deck, values=tuple(map(narrowed, deck.values)))
