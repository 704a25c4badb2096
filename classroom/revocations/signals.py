"""Changes are recorded by signals, so that those made with `manage.py` count too."""

from functools import cache
from typing import Any

from django.db.models.signals import m2m_changed, post_delete, post_save, pre_delete, pre_save
from django.dispatch import receiver

from classroom.accounts.models import Teacher
from classroom.revocations import keys
from classroom.revocations.models import Kind, Revocation
from classroom.revocations.recording import is_recorded, key_of, record, record_account, record_each
from classroom.roster.models import SchoolClass, Student
from classroom.sso.models import Link

Fields = frozenset[str] | None


@receiver(pre_save, sender=Student)
def record_new_code(instance: Student, update_fields: Fields, **_: Any) -> None:
    if instance.pk and _includes(update_fields, "code_seed"):
        old = Student.objects.filter(pk=instance.pk).exclude(code_seed=instance.code_seed)
        for seed in old.values_list("code_seed", flat=True):
            record(Kind.REPLACED_CODE, seed, instance.code_seed)


@receiver(post_save, sender=Teacher)
def record_changed_account(
    instance: Teacher, created: bool, update_fields: Fields, **_: Any
) -> None:
    if not created and _includes(update_fields, "password", "is_active", "trusted_colleague"):
        record_account(Teacher.objects.get(pk=instance.pk))


@receiver(pre_delete, sender=Teacher)
def record_deleted_account(instance: Teacher, **_: Any) -> None:
    record(Kind.ACCOUNT, keys.of_teacher(instance), None)


@receiver(post_delete, sender=Link)
def record_unlinking(instance: Link, **_: Any) -> None:
    record(Kind.UNLINKED, keys.of_link(instance))


@receiver(m2m_changed, sender=SchoolClass.teachers.through)
def record_teachers(instance: Any, action: str, pk_set: set[int], **_: Any) -> None:
    if action not in ("post_add", "post_remove"):
        return
    changed = [instance.pk] if isinstance(instance, SchoolClass) else pk_set
    for school_class in SchoolClass.objects.filter(pk__in=changed):
        key = key_of(school_class)
        if action == "post_remove" or is_recorded(Kind.TEACHERS, key):
            teachers = list(school_class.teachers.order_by("pk"))
            record(Kind.TEACHERS, key, [keys.of_teacher(teacher) for teacher in teachers])
            # A backup may be older than the account of the one who took the class over.
            for teacher in teachers:
                if not is_recorded(Kind.ACCOUNT, keys.of_teacher(teacher)):
                    record_account(teacher)


@receiver(m2m_changed, sender=Student.classes.through)
def record_move(instance: Any, action: str, pk_set: set[int], **_: Any) -> None:
    """So that a restore has somewhere to put a pupil whose old class is erased."""
    if action not in ("post_add", "post_remove"):
        return
    changed = [instance.pk] if isinstance(instance, Student) else pk_set
    pupils = Student.objects.filter(pk__in=changed)
    if action == "post_add":
        moved = Revocation.objects.filter(kind=Kind.MOVED_PUPIL)
        pupils = pupils.filter(code_seed__in=moved.values("subject"))
    classes = {one.code_seed: one.classes.all() for one in pupils.prefetch_related("classes")}
    key = cache(key_of)
    if classes:
        record_each(Kind.MOVED_PUPIL, {seed: list(map(key, own)) for seed, own in classes.items()})


def _includes(update_fields: Fields, *names: str) -> bool:
    return update_fields is None or not update_fields.isdisjoint(names)
