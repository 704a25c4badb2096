"""The settings that a teacher keeps for another day."""

from django.db import transaction

from classroom.accounts.models import Teacher
from classroom.play.models import Setup

MOST_PRESETS = 30


@transaction.atomic
def save(teacher: Teacher, name: str, setup: Setup, table_size: int, grouping: str) -> int:
    """One of the same name is replaced. Returns the preset's id."""
    setup.save()
    kept = {"setup": setup, "table_size": table_size, "grouping": grouping}
    return teacher.presets.update_or_create(name=name, defaults=kept)[0].pk


def has_room_for(teacher: Teacher, name: str) -> bool:
    return teacher.presets.exclude(name=name).count() < MOST_PRESETS
