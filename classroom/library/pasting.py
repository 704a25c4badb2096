"""What the editor says about a paste. It is kept with the deck until the teacher closes it."""

from collections.abc import Iterable
from typing import TypedDict

from django.utils.translation import gettext

from classroom.library.models import TeacherDeck
from classroom.ui.languages import say
from games.cards.worksheets.findings import Asked, Note

MOST_NOTES = 2000


class Said(TypedDict):
    sort: str
    line: int
    text: str
    why: str


def keep_notes(stored: TeacherDeck, notes: Iterable[Note], guessed: Iterable[Asked] = ()) -> None:
    """`guessed` are the questions that were given their suggested answers."""
    said = [
        Said(sort=sort, line=line, text=text, why=say(why) if why else "")
        for sort, line, text, why in notes
    ]
    said += [
        Said(sort="remark", line=0, text=say(one.message), why=gettext(one.answer_text))
        for one in guessed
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
