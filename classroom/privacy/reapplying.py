"""Erasing and replacing again, in data from a backup, what was erased and replaced since."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from classroom.accounts.models import Teacher
from classroom.handover import giving
from classroom.privacy import erasing, teachers
from classroom.revocations import keys
from classroom.revocations.keys import Account
from classroom.revocations.models import Kind, Revocation
from classroom.revocations.recording import key_of
from classroom.roster import codes
from classroom.roster.models import SchoolClass, Student
from classroom.sso.models import Link

# Counted beside the kinds: an erased class that is the only one that some pupil could be in.
KEPT_CLASS = "kept class"


class Revoked:
    """The value for each kind and subject. Of two, the last one given wins."""

    def __init__(self, revocations: Iterable[Revocation]) -> None:
        self.of: dict[str, dict[str, Any]] = {kind: {} for kind in Kind}
        for one in revocations:
            self.of.setdefault(one.kind, {})[one.subject] = msgspec.json.decode(one.value_json)

    def seeds_of(self, pupil: Student) -> list[str]:
        """The present one, and each that has replaced it."""
        seeds = [pupil.code_seed]
        while (newer := self.of[Kind.REPLACED_CODE].get(seeds[-1])) and newer not in seeds:
            seeds.append(newer)
        return seeds

    def account(self, key: str) -> Account | None:
        found: Account | None = msgspec.convert(self.of[Kind.ACCOUNT].get(key), Account | None)
        return found

    def is_removed(self, key: str) -> bool:
        return key in self.of[Kind.ACCOUNT] and self.account(key) is None

    def successor_of(self, key: str) -> Account | None:
        """Who has the decks of a removed teacher, after any number of handovers."""
        line = [key]
        while self.is_removed(line[-1]):
            later = self.of[Kind.SUCCESSOR].get(line[-1])
            if later is None or later in line:
                return None
            line.append(later)
        return self.account(line[-1])

    def newest_key(self, candidates: Iterable[str]) -> str | None:
        """None unless the school has had a new secret key, and it is among these."""
        digests = self.of[Kind.NEW_KEY].values()
        return next((key for key in candidates if keys.of_secret_key(key) in digests), None)


def apply(revoked: Revoked, secret_key: str) -> Counter[str]:
    """Returns how many of each kind there were."""
    classes = {key_of(one): one for one in SchoolClass.objects.all()}
    removed = [one for one in Teacher.objects.all() if revoked.is_removed(keys.of_teacher(one))]
    # A later teacher may have got the username.
    for one in removed:
        Teacher.objects.filter(pk=one.pk).update(username=keys.of_teacher(one))
    steps = (
        _erase_pupils(revoked),
        _erase_classes(revoked, classes),
        _replace_codes(revoked, secret_key),
        _remove_colleagues(revoked, classes),
        _remove_accounts(revoked, removed),
        _update_accounts(revoked),
        _unlink(revoked),
    )
    return Counter(kind for step in steps for kind in step)


def _erase_pupils(revoked: Revoked) -> Iterator[str]:
    for pupil in list(Student.objects.all()):
        if any(seed in revoked.of[Kind.ERASED_PUPIL] for seed in revoked.seeds_of(pupil)):
            erasing.erase_pupil(pupil)
            yield Kind.ERASED_PUPIL


def _erase_classes(revoked: Revoked, classes: dict[str, SchoolClass]) -> Iterator[str]:
    """The pupils who are still here were not erased with their class, so none may be lost."""
    erased = [classes.pop(key) for key in revoked.of[Kind.ERASED_CLASS] if key in classes]
    moves = revoked.of[Kind.MOVED_PUPIL]
    for school_class in erased:
        for pupil in list(erasing.pupils_only_in(school_class)):
            known = [moves[seed] for seed in revoked.seeds_of(pupil) if seed in moves] or [[]]
            if later := [classes[key] for key in known[-1] if key in classes]:
                pupil.classes.set(later)
                Student.objects.filter(pk=pupil.pk).update(taken_out_of=None)
        if erasing.pupils_only_in(school_class).exists():
            classes[key_of(school_class)] = school_class
            yield KEPT_CLASS
        else:
            erasing.erase_class(school_class)
            yield Kind.ERASED_CLASS


def _replace_codes(revoked: Revoked, secret_key: str) -> Iterator[str]:
    has_new_key = revoked.newest_key([secret_key]) is not None
    for pupil in list(Student.objects.all()):
        seed = revoked.seeds_of(pupil)[-1]
        digest = codes.digest(codes.from_seed(seed, secret_key), secret_key)
        if seed != pupil.code_seed or (has_new_key and digest != pupil.code_digest):
            Student.objects.filter(pk=pupil.pk).update(code_seed=seed, code_digest=digest)
            yield Kind.REPLACED_CODE


def _remove_colleagues(revoked: Revoked, classes: dict[str, SchoolClass]) -> Iterator[str]:
    for key, later in revoked.of[Kind.TEACHERS].items():
        if key not in classes:
            continue
        staff = classes[key].teachers
        leavers = [one for one in staff.all() if keys.of_teacher(one) not in later]
        staff.remove(*leavers)
        if not staff.exists():
            staff.add(*filter(None, (_successor(revoked.account(one)) for one in later)))
        yield from [Kind.TEACHERS] * len(leavers)


def _successor(account: Account | None) -> Teacher | None:
    """Made again if the backup is older than the account, or nobody would reach the class."""
    if account is None:
        return None
    fields = {"date_joined": account.joined, "password": account.password}
    teacher, _is_new = Teacher.objects.get_or_create(username=account.username, defaults=fields)
    return teacher


def _remove_accounts(revoked: Revoked, removed: list[Teacher]) -> Iterator[str]:
    """No class is left without a teacher, nor the school, and no deck that was given is lost."""
    for teacher in removed:
        if successor := _successor(revoked.successor_of(keys.of_teacher(teacher))):
            giving.give_decks_and_presets(teacher, successor)
        staying = teachers.others_than(teacher).exclude(pk__in=[one.pk for one in removed])
        later = filter(None, map(revoked.account, sorted(revoked.of[Kind.ACCOUNT])))
        if heir := successor or staying.first() or _successor(next(later, None)):
            giving.give_classes(teacher, heir, teachers.classes_only_with(teacher))
        teachers.delete(teacher)
        yield Kind.ACCOUNT


def _update_accounts(revoked: Revoked) -> Iterator[str]:
    by_key = {keys.of_teacher(one): one for one in Teacher.objects.all()}
    for key, teacher in by_key.items():
        if account := revoked.account(key):
            trusted = by_key.get(account.trusted_colleague or "")
            fields = {
                "password": account.password,
                "is_active": account.is_active,
                "trusted_colleague_id": trusted and trusted.pk,
            }
            if any(getattr(teacher, name) != value for name, value in fields.items()):
                Teacher.objects.filter(pk=teacher.pk).update(**fields)
                yield Kind.ACCOUNT


def _unlink(revoked: Revoked) -> Iterator[str]:
    for link in list(Link.objects.all()):
        if keys.of_link(link) in revoked.of[Kind.UNLINKED]:
            link.delete()
            yield Kind.UNLINKED
