"""What the settings form says where combinations would not work."""

from django.utils.translation import gettext as _

from games.cards.answer_key import OPERATIONS
from games.cards.combining_values import ENOUGH_HANDS
from games.cards.deck import Deck
from games.cards.drawing import hands_that_combine


def combining_note(deck: Deck, ticked: str) -> str:
    if not deck.kind.combines:
        return _("This deck’s cards can’t be combined, so it is played without combinations.")
    operations = tuple(op for op in OPERATIONS if op in ticked)
    if not operations or (share := hands_that_combine(deck, operations)) >= ENOUGH_HANDS:
        return ""
    if share < 0.01:
        return _("These cards can’t be combined with the ticked operations.")
    text = _("With these cards and operations, only %(share)s in 100 hands hold a combination.")
    return text % {"share": int(100 * share)}
