"""What version 0.1.0 erased and replaced, worked out from two states of its data."""

from collections.abc import Iterator

import msgspec

from classroom.revocations import keys
from classroom.revocations.baseline import Baseline, decoded
from classroom.revocations.models import Kind, Revocation

ERASURES = (Kind.ERASED_PUPIL, Kind.ERASED_CLASS)


def since(
    stored: Revocation, known: list[Revocation], date_was_ahead: bool
) -> Iterator[Revocation]:
    """From each later baseline, the latest last. A state counts from when it was first seen."""
    first_seen: dict[str, int] = {}
    for one in sorted(known, key=lambda one: one.version):
        if one.kind == Kind.BASELINE and one.value_json != stored.value_json:
            first_seen.setdefault(one.value_json, one.version)
    earlier = decoded(stored.value_json)
    states = [(decoded(text), seen) for text, seen in first_seen.items()]
    for later, seen in sorted(states, key=lambda state: _progress(state[0])):
        # A backup can be made long after its data was last used, or under a wrong date.
        is_ahead = _follows(earlier, later) and _progress(later) > _progress(earlier)
        if is_ahead or seen >= stored.version:
            for kind, subject, value in _changes(earlier, later):
                if kind in ERASURES and date_was_ahead and _has_lost_everyone(earlier, later):
                    continue
                text = msgspec.json.encode(value).decode()
                yield Revocation(kind=kind, subject=subject, value_json=text)


def _has_lost_everyone(earlier: Baseline, later: Baseline) -> bool:
    """As that version's retention did when it was started with a date years ahead."""
    return earlier.pupils.keys().isdisjoint(later.pupils)


def _progress(state: Baseline) -> tuple[float, int]:
    """It only grows while the data is used."""
    last_login = max((moment.timestamp() for moment in state.last_logins.values()), default=0)
    return last_login, sum(state.highest_ids.values())


def _changes(earlier: Baseline, later: Baseline) -> Iterator[tuple[Kind, str, object]]:
    """That version deleted pupils and classes only by erasing them."""
    follows = _follows(earlier, later)
    # Where a restore came between, the two share only the ids up to the last pupil in both.
    shared = [
        (pk, pupil.classes)
        for pk, pupil in earlier.pupils.items()
        if follows or (pk in later.pupils and later.pupils[pk].seed == pupil.seed)
    ]
    last_pupil = max((pk for pk, _classes in shared), default=0)
    last_class = max((pk for _pupil, classes in shared for pk in classes), default=0)
    for pk, pupil in earlier.pupils.items():
        if pk <= last_pupil and pk not in later.pupils:
            yield Kind.ERASED_PUPIL, pupil.seed, None
    for pk in earlier.teachers_of_classes:
        if (follows or pk <= last_class) and pk not in later.teachers_of_classes:
            yield Kind.ERASED_CLASS, keys.of_class(earlier.school, pk), None
    if follows:
        yield from _changed_access(earlier, later)


def _changed_access(earlier: Baseline, later: Baseline) -> Iterator[tuple[Kind, str, object]]:
    for pk in earlier.pupils.keys() & later.pupils.keys():
        before, after = earlier.pupils[pk], later.pupils[pk]
        if before.seed != after.seed:
            yield Kind.REPLACED_CODE, before.seed, after.seed
        if before.classes != after.classes:
            classes = [keys.of_class(later.school, one) for one in after.classes]
            yield Kind.MOVED_PUPIL, before.seed, classes
    for pk, teachers in later.teachers_of_classes.items():
        if not set(earlier.teachers_of_classes.get(pk, ())) <= set(teachers):
            yield Kind.TEACHERS, keys.of_class(later.school, pk), teachers
    for key, account in later.accounts.items():
        yield Kind.ACCOUNT, key, account
    for key in set(earlier.links) - set(later.links):
        yield Kind.UNLINKED, key, None


def _follows(earlier: Baseline, later: Baseline) -> bool:
    """False at any sign that the later state grew from a backup older than the earlier one."""
    in_both = earlier.pupils.keys() & later.pupils.keys()
    return (
        all(later.highest_ids[table] >= most for table, most in earlier.highest_ids.items())
        and all(earlier.pupils[pk].check == later.pupils[pk].check for pk in in_both)
        and all(
            key in later.last_logins and later.last_logins[key] >= moment
            for key, moment in earlier.last_logins.items()
        )
    )
