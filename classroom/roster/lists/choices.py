"""The pupils among the people in a list, in each way that the teacher may mean."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, product

from classroom.roster.lists import cells, limits
from classroom.roster.lists.people import Person
from classroom.roster.lists.repeats import Repeat, repeats_among, with_true_identifiers
from classroom.roster.lists.roles import Role
from games.messages import Message
from games.messages import gettext_noop as _

WHICH_CLASS = Message(_("The list holds several classes. Which one do you want?"))
WHO = Message(_("The list does not say whether everyone is a pupil. Who shall be in the class?"))
NAMESAKES = Message(_("A name stands on more than one row. Is it the same pupil?"))
MOST_NAMED = 3


@dataclass(frozen=True)
class Reading:
    names: list[str]
    # The sheet or the headings that the names stand under, where there are others.
    source: str = ""
    # Whatever else reads as a name, so that no pupil is lost unseen.
    left_out: tuple[str, ...] = ()
    # What sets this reading apart from the others in a question.
    notes: tuple[Message, ...] = ()

    @property
    def as_text(self) -> str:
        """The names, an empty line, and what was left out."""
        return "\n".join([*self.names, "", *self.left_out])


@dataclass(frozen=True)
class Choices:
    readings: list[Reading]
    # None where there is nothing to ask.
    question: Message | None = None


@dataclass(frozen=True)
class _Answer:
    note: Message
    drops: Callable[[Person], bool] = lambda _person: False


def choices_among(everyone: Iterable[Person], source: str) -> Choices:
    people = _with_any_pupils([person for person in everyone if person.name])
    people = with_true_identifiers(people)
    repeats = repeats_among(people)
    people = [person for person in people if repeats.get(person) is not Repeat.SURE]
    pupils = [
        person
        for person in people
        if person.role is not Role.OTHER and repeats.get(person) is not Repeat.LIKELY
    ]
    doubts = {
        WHICH_CLASS: _by_class(pupils),
        WHO: _by_role(pupils),
        NAMESAKES: _by_repeats([pupil for pupil in pupils if pupil in repeats]),
    }
    asked = {question: answers for question, answers in doubts.items() if answers}
    readings = _readings(people, pupils, list(asked.values()), source)
    return Choices(list(readings), next(iter(asked), None))


def _with_any_pupils(people: list[Person]) -> list[Person]:
    """“Mentor” above a whole list is likely to mean its first name only."""
    below = [person for person in people if person.is_by_caption]
    if len(below) < 2 or any(person.role is not Role.OTHER for person in people):
        return people
    guesses = {**dict.fromkeys(below), below[0]: Role.UNCLEAR}
    return [replace(person, role=guesses.get(person, person.role)) for person in people]


def _readings(
    people: list[Person], pupils: list[Person], doubts: list[list[_Answer]], source: str
) -> Iterator[Reading]:
    # A whole school is too many to show, and the teacher has chosen the class.
    is_school = len(pupils) > limits.LARGEST_CLASS
    for answers in islice(product(*doubts), limits.MOST_CHOICES):
        kept = [pupil for pupil in pupils if not any(each.drops(pupil) for each in answers)]
        if not kept:
            continue
        chosen, classes = set(kept), {"", *(pupil.school_class for pupil in kept)}
        others = {
            cells.name_key(person.name): person.name
            for person in people
            if person not in chosen and (person.school_class in classes or not is_school)
        }
        notes = tuple(answer.note for answer in answers)
        # A pupil in two of the classes comes once.
        names = {_identity(pupil): pupil.name for pupil in kept}
        yield Reading(list(names.values()), source, tuple(others.values()), notes)


def _identity(person: Person) -> object:
    return (person.name, *person.identifiers.items()) if person.identifiers else person


def _by_class(pupils: list[Person]) -> list[_Answer]:
    def only(name: str) -> _Answer:
        note = Message(_("Only %(name)s"), name=name)
        return _Answer(note, lambda person: person.school_class != name)

    classes = sorted({pupil.school_class for pupil in pupils} - {""})
    if len(classes) < 2:
        return []
    return [_Answer(Message(_("All the classes together"))), *map(only, classes)]


def _by_role(pupils: list[Person]) -> list[_Answer]:
    unclear = [pupil for pupil in pupils if pupil.role is Role.UNCLEAR]
    # In many meetings everyone is a presenter.
    if len(unclear) in (0, len(pupils)):
        return []
    names = _some(unclear)
    return [
        _Answer(Message(_("Without %(names)s"), names=names), set(unclear).__contains__),
        _Answer(Message(_("With %(names)s"), names=names)),
    ]


def _by_repeats(repeated: list[Person]) -> list[_Answer]:
    if not repeated:
        return []
    names = _some(repeated)
    return [
        _Answer(Message(_("The same pupil (%(names)s)"), names=names), set(repeated).__contains__),
        _Answer(Message(_("Different pupils (%(names)s)"), names=names)),
    ]


def _some(people: list[Person]) -> str:
    names = list(dict.fromkeys(person.name for person in people))
    return ", ".join(names[:MOST_NAMED]) + (" …" if len(names) > MOST_NAMED else "")
