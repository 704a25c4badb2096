"""Cards for what is still being typed."""

from classroom.library import limits
from classroom.library.edits import Spot
from classroom.library.grid import Cell
from classroom.library.pasting import expressions_in
from games.cards import problems
from games.cards.card_text import CARD, fits, read_card
from games.cards.deck import LONGEST_TEXT, check_length
from games.kinds import DeckKind
from games.messages import Refusal


def of(typed: str, kind: DeckKind) -> tuple[list[Cell], int]:
    """The last few, since that is where the teacher is typing, and how many came before."""
    texts = list(enumerate(expressions_in(typed[: limits.LONGEST_PASTE])))
    shown = [
        Cell(Spot(0, number, text[:LONGEST_TEXT]), None, _problems(text, kind))
        for number, text in texts[-limits.MOST_PREVIEWS :]
    ]
    return shown, len(texts) - len(shown)


def _problems(text: str, kind: DeckKind) -> list[problems.Problem]:
    try:
        check_length(text)
        size = kind.extent(read_card(text, kind))
        return [] if fits(size, CARD) else [problems.TOO_LARGE]
    except Refusal as refusal:
        return [problems.refused(refusal)]
