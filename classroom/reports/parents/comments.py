"""Saving comments, so that no text is lost: neither the writer's nor a colleague's."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.db import locks
from classroom.reports.models import Comment
from classroom.roster.models import Student

# What a sheet of A4 has room for.
LONGEST_COMMENT, MOST_LINES = 600, 5
FIELD = re.compile(r"comment-([0-9]{1,18})")
CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f]")


@dataclass
class Box:
    """One pupil's comment, as a page holds it."""

    pupil_id: int
    text: str
    seen: str
    """The digest of the stored text that the writer began from."""
    written: datetime | None = None
    problem: str = ""
    rival: str = ""
    """What was stored from elsewhere in the meantime."""

    @property
    def rival_digest(self) -> str:
        return _digest(self.rival)


def stored_boxes(pupils: Sequence[Student]) -> dict[int, Box]:
    boxes = {pupil.pk: Box(pupil.pk, "", _digest("")) for pupil in pupils}
    for one in Comment.objects.filter(student__in=boxes):
        boxes[one.student_id] = Box(one.student_id, one.text, _digest(one.text), one.written)
    return boxes


def save(pupils: Sequence[Student], sent: QueryDict) -> list[Box]:
    """Those that were changed on the page. One with a problem is not saved, and the rest are."""
    names = filter(None, map(FIELD.fullmatch, sent))
    boxes = [
        Box(int(name[1]), sent.get(name[0], ""), sent.get(f"seen-{name[1]}", _digest("")))
        for name in names
    ]
    changed = [box for box in boxes if _digest(_tidy(box.text)) != box.seen]
    allowed = {pupil.pk for pupil in pupils} & {box.pupil_id for box in changed}
    with transaction.atomic():
        locks.lock_rows(Student.objects.filter(pk__in=allowed))
        stored = dict(Student.objects.filter(pk__in=allowed).values_list("pk", "comment__text"))
        for box in changed:
            if box.pupil_id in stored:
                _save(box, stored[box.pupil_id] or "", sent.get(f"replace-{box.pupil_id}"))
            else:
                box.problem = _("Not saved: the pupil is no longer in the class.")
    return changed


def _save(box: Box, stored: str, agreed_to_replace: str | None) -> None:
    text = _tidy(box.text)
    if len(text) > LONGEST_COMMENT:
        problem = _("Not saved: it has %(length)s characters, and the sheet has room for %(most)s.")
        box.problem = problem % {"length": len(text), "most": LONGEST_COMMENT}
    elif len(text.splitlines()) > MOST_LINES:
        box.problem = _("Not saved: the sheet has room for %(most)s paragraphs.") % {
            "most": MOST_LINES
        }
    # Text that holds all of the stored one loses nothing, as when a save is sent again.
    elif stored not in text and _digest(stored) not in (box.seen, agreed_to_replace):
        box.problem = _("Not saved: a colleague or another device has meanwhile written this:")
        box.rival = stored
    elif text:
        box.seen, box.written = _digest(text), timezone.now()
        fields = {"text": text, "written": box.written}
        Comment.objects.update_or_create(student_id=box.pupil_id, defaults=fields)
    else:
        box.seen = _digest(text)
        Comment.objects.filter(student=box.pupil_id).delete()


def _tidy(typed: str) -> str:
    """Without empty lines, and with single spaces."""
    lines = (" ".join(CONTROL_CHARACTERS.sub(" ", line).split()) for line in typed.splitlines())
    return "\n".join(filter(None, lines))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
