"""What a seat sees of its own work. Each struct is flat, so that it can be a part of a page."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from games.cards.answer_key import AnswerKey
from games.cards.card import RANKS, Card, Suit
from games.engine.printed import Printed, PrintedMaths
from games.engine.working.judging import choices_of
from games.engine.working.sheet import Sheet, Stage, Task
from games.engine.working.supply import Supply
from games.learning.diagnosis import Diagnosis

Place: TypeAlias = Literal["hand", "table", "practice"]


class OpenTask(Struct, frozen=True, gc=False):
    """A card that the pupil can answer."""

    key: Printed
    text: PrintedMaths
    place: Place
    choices: tuple[PrintedMaths, ...]
    hint: Diagnosis | None
    """Of a wrong first try. It holds the answer, so a page shows only its hint."""
    is_similar: bool = False
    unit: PrintedMaths = ""
    """That in which the answer is wanted, if any."""


class Answered(Struct, frozen=True, gc=False):
    """What came of the latest answer."""

    key: Printed
    text: PrintedMaths
    stage: Stage
    earns: bool
    simplest: PrintedMaths | None
    """None while the pupil has a try left."""
    diagnosis: Diagnosis | None
    """For the hint, or for the steps once they are shown."""
    similar: Printed | None
    """The task that follows the steps."""
    replaces: bool


class Tally(Struct, frozen=True, gc=False):
    """Of first tries."""

    right: Printed
    tried: Printed
    streak: Printed


def open_tasks(
    sheet: Sheet, supply: Supply, key: AnswerKey, hand: Sequence[str], table: Sequence[str] = ()
) -> tuple[OpenTask, ...]:
    """Those in the hand, then those on the table, then one to practise on if the hand is done."""
    found: dict[int, OpenTask] = {}

    def add(task: Task | None, place: Place) -> None:
        if task and task.is_open and task.key not in found:
            choices = choices_of(task.text, sheet, supply)
            unit = key.kind.unit_asked_for(task.text, key.simplify(task.text))
            found[task.key] = OpenTask(
                task.key, task.text, place, choices, task.diagnosis, task.is_similar, unit
            )

    for text in hand:
        add(sheet.task_for(text), "hand")
    is_hand_done = not found
    for text in table:
        add(sheet.task_for(text), "table")
    if sheet.practice:
        practice = sheet.task(sheet.practice)
        if is_hand_done or practice.diagnosis or practice.is_similar:
            add(practice, "practice")
    if sheet.last:
        # A card that has been covered since the first try keeps its second.
        add(sheet.task(sheet.last.task), "practice")
    return tuple(found.values())


def answered(sheet: Sheet, key: AnswerKey, hand: Sequence[str] = ()) -> Answered | None:
    if not (event := sheet.last):
        return None
    task = sheet.task(event.task)
    return Answered(
        key=task.key,
        text=task.text,
        stage=task.stage,
        earns=task.earns and task.text in hand,
        simplest=None if task.is_open else key.simplify(task.text),
        diagnosis=task.diagnosis,
        similar=sheet.keys.get(event.similar),
        replaces=event.replaces,
    )


def simplest_of(task: Task | None, key: AnswerKey) -> str | None:
    """What a card shows its owner once they have worked it out."""
    return key.simplify(task.text) if task and task.is_right else None


def practice_card(task: Task) -> Card:
    """For a match record, where every card has a corner. This one's means nothing."""
    return Card(
        -task.key, list(Suit)[task.key % len(Suit)], RANKS[task.key % len(RANKS)], task.text
    )


def tally(sheet: Sheet) -> Tally:
    return Tally(sheet.right, sheet.tried, sheet.streak)
