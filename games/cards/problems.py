"""What a verdict can say about a deck."""

from dataclasses import dataclass, replace

from games.cards.deck import FEWEST_VALUES
from games.messages import Message, Refusal
from games.messages import gettext_noop as _


@dataclass(frozen=True)
class Problem:
    code: str
    message: Message
    blocks: bool = True
    """Whether it keeps the deck from being played. If not, it is advice."""
    value: int | None = None
    """An index into `Deck.values`, or None for the deck as a whole."""
    form: int | None = None
    """An index into that value's `forms`, or None for the value and its simplest form."""

    def placed(self, value: int, form: int | None = None) -> "Problem":
        return replace(self, value=value, form=form)


NO_SIMPLEST = Problem("no-simplest", Message(_("Write the answer in its simplest form.")))
NOT_SIMPLEST = Problem("not-simplest", Message(_("This can be simplified further.")))
LEFT_AS_FACTORS = Problem(
    "left-as-factors",
    Message(_("This can be worked out further. A pupil who does so is marked right too.")),
    blocks=False,
)
NOTHING_TO_SIMPLIFY = Problem(
    "nothing-to-simplify", Message(_("There is nothing to simplify here.")), blocks=False
)
DUPLICATE = Problem("duplicate", Message(_("This card is there already.")), blocks=False)
TOO_FEW_VALUES = Problem(
    "too-few-values",
    Message(
        _("A deck needs exercises with at least %(needed)s different answers."),
        needed=FEWEST_VALUES,
    ),
)
NO_FORMS = Problem(
    "no-forms", Message(_("This answer has no card to work out, so it is not dealt.")), blocks=False
)
TOO_LARGE = Problem("too-large", Message(_("This is too large for a card.")))
TOO_LARGE_FOR_CORNER = Problem(
    "too-large-for-corner",
    Message(_("This fits the middle of a card but not its corner.")),
    blocks=False,
)


def refused(refusal: Refusal) -> Problem:
    return Problem(refusal.code, refusal.message)


def equal_values(earlier: int, simplest: str) -> Problem:
    text = _("This is equal to answer %(number)s, %(value)s. All answers must differ.")
    return Problem("equal-values", Message(text, number=earlier + 1, value=simplest))


def belongs_elsewhere(claimed: str, place: int, actual: str) -> Problem:
    text = _("This is not %(claimed)s. It is %(actual)s, which is answer %(number)s.")
    return Problem("wrong-form", Message(text, claimed=claimed, actual=actual, number=place + 1))


def wrong_form(claimed: str, actual: str) -> Problem:
    text = _("This is not %(claimed)s. It is %(actual)s.")
    return Problem("wrong-form", Message(text, claimed=claimed, actual=actual))


def few_combinations(hands: int, enough: int) -> Problem:
    text = _(
        "Only %(share)s in 100 hands hold a combination. For play with combinations, "
        "choose answers that make each other, until %(enough)s do."
    )
    message = Message(text, share=hands, enough=enough)
    return Problem("few-combinations", message, blocks=False)
