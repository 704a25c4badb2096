"""Making classes, decks and presets another teacher's."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import transaction

from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.library.models import TeacherDeck
from classroom.play.models import SavedPreset
from classroom.revocations.recording import record_successor
from classroom.roster import colleagues
from classroom.roster.lists.cells import name_key
from classroom.roster.models import LONGEST_CLASS_NAME, SchoolClass
from classroom.roster.names import told_apart

LONGEST_PRESET_NAME = SavedPreset._meta.get_field("name").max_length or 0


@contextmanager
def locked_for_all(*teachers: Teacher) -> Iterator[None]:
    """As `locked_for`, with their decks. No account is removed meanwhile, except by the caller."""
    names = [f"{what} {one.pk}" for one in teachers for what in ("teacher", "decks of teacher")]
    with transaction.atomic():
        locks.lock_names(["teachers' accounts", *names])
        locks.lock_rows(SchoolClass.objects.filter(teachers__in=teachers))
        yield


def give_classes(giver: Teacher, receiver: Teacher, classes: Iterable[SchoolClass]) -> None:
    for school_class in list(classes):
        if not (school_class.archived or receiver.classes.contains(school_class)):
            taken = receiver.classes.filter(archived=False).values_list("name", flat=True)
            school_class.name = _unused(school_class.name, list(taken), LONGEST_CLASS_NAME)
            school_class.save(update_fields=["name"])
        school_class.teachers.add(receiver)
        colleagues.remove(school_class, giver)


def give_decks_and_presets(giver: Teacher, receiver: Teacher) -> None:
    """A deck stays shared with the others who had it."""
    give_decks(receiver, list(giver.decks.values_list("pk", flat=True)))
    taken = list(receiver.presets.values_list("name", flat=True))
    for preset in list(giver.presets.all()):
        preset.teacher, preset.name = receiver, _unused(preset.name, taken, LONGEST_PRESET_NAME)
        preset.save(update_fields=["teacher", "name"])
        taken.append(preset.name)
    record_successor(giver, receiver)


def give_decks(receiver: Teacher, deck_ids: list[int]) -> None:
    receiver.shared_decks.remove(*deck_ids)
    TeacherDeck.objects.filter(pk__in=deck_ids).update(owner=receiver)


def _unused(name: str, taken: list[str], longest: int) -> str:
    if name_key(name) not in map(name_key, taken):
        return name
    start = name[: longest - len(" (100)")]
    return told_apart(start, [start, *taken])
