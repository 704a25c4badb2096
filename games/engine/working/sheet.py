"""What one seat has worked out, and how an answer changes it. Nothing here judges."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from games.cards.answer_key import AnswerKey
from games.engine.structs import StoredEvent
from games.engine.working.supply import Supply
from games.learning.diagnosis import Diagnosis
from games.learning.fitting import Footing


class Stage(StrEnum):
    UNTRIED = "untried"
    HINTED = "hinted"
    FIRST = "first"
    """Right at the first try."""
    SECOND = "second"
    SHOWN = "shown"
    """Wrong twice, so the steps were shown."""


class Solved(StoredEvent, frozen=True):
    """An answer, right or wrong."""

    seat: int
    task: int
    answer: str
    """As it was typed."""
    right: bool
    diagnosis: Diagnosis | None = None
    """Of a wrong answer, until its pupil is erased."""
    similar: str = ""
    """The form that follows the steps."""
    replaces: bool = False
    """Whether it goes on the card in the hand. Otherwise it is the next card to practise on."""
    offer: str = ""
    """The next card to practise on."""
    offer_is_held: bool = False
    """Whether a card in the hand has that text too. The card stays worked out."""
    by_bot: bool = False
    """At a live table. It counts in the game, but not in the seat's tally or level."""


class Task(Struct, frozen=True, gc=False):
    """One form, for one seat. Cards with the same text share it."""

    key: int
    """Counts the seat's tasks from 1. It never changes, so no move makes an answer stale."""
    text: str
    stage: Stage = Stage.UNTRIED
    is_new: bool = True
    """False once the seat has been told the answer in this match: no try at it is evidence."""
    is_similar: bool = False
    """Whether it came after the steps of another."""
    has_earned: bool = False
    diagnosis: Diagnosis | None = None
    """Of the latest wrong answer."""

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.UNTRIED, Stage.HINTED)

    @property
    def is_right(self) -> bool:
        return self.stage in (Stage.FIRST, Stage.SECOND)

    @property
    def is_first_try(self) -> bool:
        """Whether the next answer is evidence."""
        return self.is_new and self.stage == Stage.UNTRIED

    @property
    def earns(self) -> bool:
        return (
            self.stage == Stage.FIRST and self.is_new and not (self.is_similar or self.has_earned)
        )


class Sheet(Struct, frozen=True, gc=False):
    seat: int
    footing: Footing
    tasks: tuple[Task, ...] = ()
    keys: dict[str, int] = {}
    """For each text, its latest task."""
    practice: int | None = None
    """The task that waits for when the seat has nothing else to work out."""
    last: Solved | None = None
    answered_at: int = 0
    tried: int = 0
    """First tries, of which `right` were right, and the latest `streak` in a row."""
    right: int = 0
    streak: int = 0

    def task(self, key: int) -> Task:
        return self.tasks[key - 1]

    def task_for(self, text: str) -> Task | None:
        """None for a simplest form, and for what the seat has not met."""
        key = self.keys.get(text)
        return self.tasks[key - 1] if key else None

    def meeting(self, texts: Iterable[str], key: AnswerKey, *, again: bool = False) -> "Sheet":
        """With a task for each card that has come in. `again` asks anew for one that was right."""
        sheet = self
        for text in texts:
            task = sheet.task_for(text)
            if (again or task is None or task.stage == Stage.SHOWN) and key.simplify(text) != text:
                sheet = sheet._adding(text)
        return sheet

    def told(self, texts: Iterable[str]) -> "Sheet":
        """After feedback of the game's own has given the answers away."""
        sheet = self
        for text in texts:
            if (task := sheet.task_for(text)) and task.is_open:
                sheet = sheet._changing(task, is_new=False)
        return sheet

    def spending(self, text: str) -> "Sheet":
        """A right answer earns once, also where two cards have the text."""
        task = self.task_for(text)
        return self._changing(task, has_earned=True) if task and task.earns else self

    def _adding(self, text: str, *, is_similar: bool = False) -> "Sheet":
        earlier = self.task_for(text)
        if earlier and earlier.is_open:
            return self._changing(earlier, is_similar=True) if is_similar else self
        task = Task(len(self.tasks) + 1, text, is_new=earlier is None, is_similar=is_similar)
        return replace(self, tasks=(*self.tasks, task), keys={**self.keys, text: task.key})

    def _changing(self, task: Task, **changes: object) -> "Sheet":
        tasks = list(self.tasks)
        tasks[task.key - 1] = replace(task, **changes)
        return replace(self, tasks=tuple(tasks))


def sheet_for(seat: int, supply: Supply) -> Sheet:
    fit = supply.fits[seat]
    return Sheet(seat, Footing(fit.level, fit.follows_results))


def after(sheet: Sheet, event: Solved, at: int) -> Sheet:
    task, is_right = sheet.task(event.task), event.right
    if task.stage == Stage.UNTRIED:
        stage = Stage.FIRST if is_right else Stage.HINTED
    else:
        stage = Stage.SECOND if is_right else Stage.SHOWN
    sheet = sheet._changing(task, stage=stage, diagnosis=event.diagnosis)
    sheet = replace(sheet, last=event, answered_at=at)
    if task.is_first_try and not event.by_bot:
        sheet = replace(
            sheet,
            footing=sheet.footing.after(is_right),
            tried=sheet.tried + 1,
            right=sheet.right + is_right,
            streak=sheet.streak + 1 if is_right else 0,
        )
    if event.similar:
        sheet = sheet._adding(event.similar, is_similar=True)
    if event.offer_is_held:
        again = Task(len(sheet.tasks) + 1, event.offer, is_new=False)
        return replace(sheet, tasks=(*sheet.tasks, again), practice=again.key)
    if event.offer:
        sheet = sheet._adding(event.offer)
    practice = event.offer or ("" if event.replaces else event.similar)
    return replace(sheet, practice=sheet.keys[practice]) if practice else sheet
