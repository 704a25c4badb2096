"""A deck: a stock of values, each with its simplest form and forms that need simplifying.

A draft is a `Deck` too. Its texts are as they were typed, and any part may be missing.
"""

from msgspec import Struct

from games.kinds import HasKind
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

VALUES_IN_A_MATCH = 13
FEWEST_VALUES = 2
STARTER = 0
ABOVE_STARTER = (1, 2, 3)
LEVELS = (STARTER, *ABOVE_STARTER)

MOST_VALUES = 500
MOST_FORMS = 6000
MOST_SECTIONS = 60
YEARS = range(1, 14)
LONGEST_TEXT = 200


class Section(Struct, frozen=True):
    id: str
    title: str
    """In a built-in deck it is translated, as the deck's own is."""


class Form(Struct, frozen=True, omit_defaults=True, gc=False):
    text: str
    level: int
    section: str = ""
    """The id of one of the deck's sections, or empty."""


class Value(Struct, frozen=True):
    simplest: str
    """Empty in a draft that has none yet."""
    forms: tuple[Form, ...]


class Deck(HasKind, frozen=True, cache_hash=True):
    id: str
    title: str
    values: tuple[Value, ...]
    positive_letters: bool = False
    kind_id: str = "expressions"
    sections: tuple[Section, ...] = ()
    years: tuple[int, ...] = ()
    """The school years that it suits."""
    area: str = ""
    """The id of its area of the syllabus."""


def check_limits(values: int, forms: int) -> None:
    if values > MOST_VALUES:
        problem = _("A deck can have at most %(most)s answers.")
        raise Refusal("limit", Message(problem, most=MOST_VALUES))
    if forms > MOST_FORMS:
        raise Refusal(
            "limit", Message(_("A deck can have at most %(most)s cards."), most=MOST_FORMS)
        )


def check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        problem = _("A title or an expression can have at most %(most)s characters.")
        raise Refusal("limit", Message(problem, most=LONGEST_TEXT))


def count_forms(deck: Deck) -> int:
    return sum(len(value.forms) for value in deck.values)


def is_mostly_bare(deck: Deck) -> bool:
    """Whether it is a list of expressions' values, most of which have no form yet."""
    have_forms = [bool(value.forms) for value in deck.values if value.simplest]
    return deck.kind_id == "expressions" and 2 * sum(have_forms) < max(len(have_forms), 1)
