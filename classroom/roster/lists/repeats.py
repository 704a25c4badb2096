"""One pupil on several rows, or several pupils with one name."""

from collections import defaultdict
from dataclasses import replace
from enum import Enum, auto

from classroom.roster.lists import cells
from classroom.roster.lists.headings import Kind
from classroom.roster.lists.people import Person
from classroom.roster.lists.roles import Role


class Repeat(Enum):
    """How sure it is that a row is about someone from an earlier row."""

    SURE = auto()
    LIKELY = auto()
    UNCLEAR = auto()


def with_true_identifiers(people: list[Person]) -> list[Person]:
    """Without values that several share, as a year of birth, or that change with each row."""
    bearers: dict[tuple[str, str], set[str]] = defaultdict(set)
    values: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for person in people:
        key = cells.name_key(person.name)
        for heading, value in person.identifiers.items():
            bearers[heading, value].add(key)
            values[heading][key].add(value)
    changing = {
        heading
        for heading, by_name in values.items()
        if sum(len(own) > 1 for own in by_name.values()) > max(1, len(by_name) / 2)
    }
    return [
        replace(
            person,
            identifiers={
                heading: value
                for heading, value in person.identifiers.items()
                if len(bearers[heading, value]) == 1 and heading not in changing
            },
        )
        for person in people
    ]


def repeats_among(people: list[Person]) -> dict[Person, Repeat]:
    """The rows that are not the first about their person."""
    by_name: dict[str, list[Person]] = defaultdict(list)
    for person in people:
        by_name[cells.name_key(person.name)].append(person)
    counts = [sum(each.role is not Role.OTHER for each in rows) for rows in by_name.values()]
    repeated = sum(count > 1 for count in counts)
    is_usual = repeated > 1 and repeated * 3 >= sum(map(bool, counts))
    kinds = {
        table: {kind for kind in (Kind.VISIT, Kind.GUARDIAN, Kind.OCCASION) if table.under(kind)}
        for table in {person.table for person in people}
    }
    repeats = {}
    for rows in by_name.values():
        firsts: list[Person] = []
        for person in rows:
            found = {_repeat(first, person, kinds[person.table], is_usual) for first in firsts}
            if surest := next((each for each in Repeat if each in found), None):
                repeats[person] = surest
            else:
                firsts.append(person)
    return repeats


def _repeat(first: Person, later: Person, kinds: set[Kind], is_usual: bool) -> Repeat | None:
    """`is_usual` says that many names in the list stand more than once."""
    if later.school_class and first.school_class != later.school_class:
        return None
    shared = first.identifiers.keys() & later.identifiers.keys()
    agree = {first.identifiers[heading] == later.identifiers[heading] for heading in shared}
    if agree == {False}:
        return None
    # A child may have a parent's name, and their address too.
    if later.role and (first.role is Role.OTHER) != (later.role is Role.OTHER):
        return None
    if agree == {True}:
        return Repeat.SURE
    if agree:
        # What differs may be the guardians' own.
        return Repeat.LIKELY if Kind.GUARDIAN in kinds else Repeat.UNCLEAR
    if first.table is not later.table or Kind.VISIT in kinds:
        return Repeat.LIKELY
    if first.role is Role.OTHER:
        return None
    if is_usual:
        return Repeat.LIKELY if kinds and first.row != later.row else Repeat.UNCLEAR
    return Repeat.UNCLEAR if kinds else None
