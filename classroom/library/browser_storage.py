"""Names for what the editor keeps in a browser.

A browser keeps it by address, and one address can serve the demo, a new school or a restored one,
in which the same ids mean other teachers and other decks.
"""

from hashlib import sha256

from classroom.accounts.models import Teacher
from classroom.library.models import TeacherDeck


def name_for_teacher(teacher: Teacher) -> str:
    return _digest(teacher.pk, teacher.date_joined.timestamp())


def name_for_deck(stored: TeacherDeck) -> str:
    return _digest(stored.pk, stored.nonce)


def _digest(*parts: object) -> str:
    return sha256(" ".join(map(str, parts)).encode()).hexdigest()[:20]
