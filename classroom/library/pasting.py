"""What the editor says about a paste. It is kept with the deck until the teacher closes it."""

from collections.abc import Iterable, Mapping
from typing import TypedDict

from classroom.library.models import TeacherDeck
from classroom.ui.languages import say
from games.cards.worksheets.findings import Asked, Note
from games.cards.worksheets.sheet import Sheet

MOST_NOTES = 2000
ANSWER = "answer-"


class Said(TypedDict):
    sort: str
    line: int
    text: str
    why: str


class Unanswered(Exception):
    """The teacher has not yet seen what the reader asks."""

    def __init__(self, asked: Iterable[Asked]) -> None:
        self.asked = asked


def answers_in(posted: Mapping[str, object]) -> dict[str, bool]:
    """From the fields of `library/questions.html`."""
    own = (name for name in posted if name.startswith(ANSWER))
    return {name.removeprefix(ANSWER): posted[name] == "yes" for name in own}


def need_answers(sheet: Sheet, answers: Mapping[str, bool]) -> None:
    if sheet.asks_more_than(answers):
        raise Unanswered(sheet.asked)


def keep_notes(stored: TeacherDeck, notes: Iterable[Note]) -> None:
    said = [
        Said(sort=sort, line=line, text=text, why=say(why) if why else "")
        for sort, line, text, why in notes
    ]
    # Past the limit, numbering is the first to go.
    said = sorted(said, key=lambda one: one["sort"] != "mark")[-MOST_NOTES:]
    if new := [one for one in said if one not in stored.paste_notes]:
        _store(stored, [*stored.paste_notes, *new][-MOST_NOTES:])


def close_notes(stored: TeacherDeck) -> None:
    _store(stored, [])


def notes_by_sort(stored: TeacherDeck) -> dict[str, list[Said]]:
    groups = {"mark": "marks", "text": "left_out", "other-kind": "left_out"}
    found: dict[str, list[Said]] = {}
    for note in stored.paste_notes:
        found.setdefault(groups.get(note["sort"], "to_check"), []).append(note)
    return found


def _store(stored: TeacherDeck, notes: list[Said]) -> None:
    stored.paste_notes = notes
    TeacherDeck.objects.filter(pk=stored.pk).update(paste_notes=notes)
