"""What follows from an answer, and what it shows of the pupil."""

from collections.abc import Collection
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from games.algebra.limits import MAX_LENGTH
from games.cards.answer_key import AnswerKey
from games.engine.structs import SentMove
from games.engine.working.picking import next_to_practise, similar_to
from games.engine.working.sheet import Sheet, Solved, Stage, Task, after
from games.engine.working.supply import Supply
from games.learning.answers import is_right, is_right_so_far, is_written_as
from games.learning.diagnosis import Diagnosis, diagnose, diagnose_line
from games.learning.evidence import Evidence, Kind, missed, solved, undiagnosed
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

# For one seat in one match. The quickest pupil needs two hours for it.
MOST_TASKS = 2000
MOST_LINES = 30
NOT_OPEN = Message(_("There is nothing to work out on that card."))
SAME_ANSWER = Message(_("You have tried that answer. Read the hint and try another."))


class Solve(SentMove, frozen=True):
    task: int
    answer: str
    after: Annotated[str, Meta(max_length=MAX_LENGTH)] = ""
    """The pupil's last right line, which their page keeps."""
    line: Annotated[int, Meta(ge=1, le=MOST_LINES + 1)] = 1
    """Which line the answer is."""


def choices_of(text: str, sheet: Sheet, supply: Supply) -> tuple[str, ...]:
    return supply.choices.get(text, ()) if supply.fits[sheet.seat].chooses else ()


def judge(
    sheet: Sheet,
    move: Solve,
    supply: Supply,
    key: AnswerKey,
    *,
    hand: Collection[str] = (),
    may_replace: bool = True,
    offers_more: bool = True,
    decimal_sign: str = ",",
) -> Solved:
    """An answer that is unclear, half done or just tried is refused, and is no try.

    `hand` has the texts on the seat's cards. After the steps a similar form takes the place of
    such a text if it `may_replace`, and is otherwise the next card to practise on.
    """
    if not 0 < move.task <= len(sheet.tasks) or not sheet.task(move.task).is_open:
        raise Refusal("not-open", NOT_OPEN)
    task = sheet.task(move.task)
    answer = key.kind.as_meant(move.answer, task.text, key.simplify(task.text))
    if task.diagnosis and answer == task.diagnosis.taken_for:
        raise Refusal("answer", SAME_ANSWER)
    choices = choices_of(task.text, sheet, supply)
    right = is_right(answer, task.text, key, choices, decimal_sign=decimal_sign)
    diagnosis = None if right else _diagnosis(task.text, answer, move, key)
    event = Solved(sheet.seat, task.key, move.answer, right, diagnosis)
    later = after(sheet, event, 0)
    if later.task(task.key).stage == Stage.SHOWN:
        similar = similar_to(task.text, later, supply, key, hand)
        replaces = bool(similar) and may_replace and _is_held(task, sheet, hand)
        event = replace(event, similar=similar, replaces=replaces)
        later = after(sheet, event, 0)
    if offers_more and len(later.tasks) < MOST_TASKS and not _has_practice(later, hand):
        offer = next_to_practise(task.text, later, supply, key, hand)
        event = replace(event, offer=offer, offer_is_held=offer in hand)
    return event


def is_slow(sheet: Sheet, move: Solve, key: AnswerKey) -> bool:
    """An answer that is written as the deck writes it is a look-up."""
    is_known = 0 < move.task <= len(sheet.tasks)
    return is_known and not is_written_as(move.answer, key.simplify(sheet.task(move.task).text))


def evidence(sheet: Sheet, event: Solved, supply: Supply, key: AnswerKey) -> list[Evidence]:
    """Given the sheet before the answer."""
    task = sheet.task(event.task)
    if not task.is_first_try:
        return []
    kind = Kind.CHOSEN if choices_of(task.text, sheet, supply) else Kind.TYPED
    if event.right:
        return [solved(task.text, kind, key, event.answer, helped=task.is_similar)]
    diagnosis = event.diagnosis or undiagnosed(task.text, event.answer, key)
    return [missed(diagnosis, kind, event.answer, helped=task.is_similar)]


def _diagnosis(text: str, answer: str, move: Solve, key: AnswerKey) -> Diagnosis:
    kind = key.kind
    if kind.works_in_lines:
        after = kind.as_meant(move.after, text, key.simplify(text))
        if is_right_so_far(after, text, key):
            return diagnose_line(text, answer, key, max(move.line, 2), after)
        if not kind.is_simplified(kind.parse(answer)):
            return diagnose_line(text, answer, key, 1, "")
    return diagnose(text, answer, key)


def _has_practice(sheet: Sheet, hand: Collection[str]) -> bool:
    task = sheet.task(sheet.practice) if sheet.practice else None
    return task is not None and task.is_open and not _is_held(task, sheet, hand)


def _is_held(task: Task, sheet: Sheet, hand: Collection[str]) -> bool:
    return task.text in hand and sheet.keys[task.text] == task.key
