"""The settings that a teacher keeps for another day."""

from classroom.accounts.models import Teacher
from classroom.play.models import Setup
from classroom.roster.locks import locked_for
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

MOST_PRESETS = 30


def save(
    teacher: Teacher, name: str, setup: Setup, table_size: int, grouping: str, length: str
) -> int:
    """One of the same name is replaced. Returns the preset's id."""
    kept = {"setup": setup, "table_size": table_size, "grouping": grouping, "length": length}
    with locked_for(teacher):
        if teacher.presets.exclude(name=name).count() >= MOST_PRESETS:
            problem = _("You can keep %(most)s presets. Delete one first.")
            raise Refusal("limit", Message(problem, most=MOST_PRESETS))
        setup.save()
        return teacher.presets.update_or_create(name=name, defaults=kept)[0].pk
