"""Cards for what is still being typed."""

from classroom.library import limits
from classroom.library.edits import NO_CARD, Spot
from classroom.library.grid import Cell
from games.algebra.limits import MAX_WORK_FOR_AN_ANSWER, shared_budget
from games.cards import problems
from games.cards.card_text import CARD, fits, read_card
from games.cards.deck import LONGEST_TEXT, check_length
from games.cards.worksheets.findings import Findings
from games.cards.worksheets.sheet import LONGEST_PASTE, read_exercises
from games.kinds import DeckKind
from games.messages import Refusal


def of(typed: str, kind: DeckKind) -> tuple[list[Cell], int]:
    """The last few, since that is where the teacher is typing, and about how many came before."""
    lines = [line for line in typed[-LONGEST_PASTE:].splitlines() if line.strip()]
    last = "\n".join(line[: 2 * LONGEST_TEXT] for line in lines[-limits.MOST_PREVIEWS :])
    findings = Findings({})
    try:
        with shared_budget(MAX_WORK_FOR_AN_ANSWER):
            _layout, readings = read_exercises(last, findings, kind)
    except Refusal:
        return [], 0
    texts = [(one.entry.line, one.text, None) for one in readings]
    left_out = (note for note in findings.notes if note.sort != "mark")
    found = [*texts, *((note.line, note.text, note.why or NO_CARD) for note in left_out)]
    shown = [
        Cell(
            Spot(0, number, text[:LONGEST_TEXT]),
            None,
            [problems.Problem("left-out", why, blocks=False)] if why else _problems(text, kind),
        )
        for number, (_line, text, why) in enumerate(
            sorted(found, key=lambda one: one[0])[-limits.MOST_PREVIEWS :]
        )
    ]
    return shown, len(found) - len(shown) + max(len(lines) - limits.MOST_PREVIEWS, 0)


def _problems(text: str, kind: DeckKind) -> list[problems.Problem]:
    try:
        check_length(text)
        size = kind.extent(read_card(text, kind))
        return [] if fits(size, CARD) else [problems.TOO_LARGE]
    except Refusal as refusal:
        return [problems.refused(refusal)]
