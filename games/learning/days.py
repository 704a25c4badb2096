"""A pupil's tries, summed up for each day. Deals and reports read these, and not the tries."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from games.cards.deck import STARTER, Deck
from games.learning.evidence import Evidence, Kind

LATEST_TRIES = 30


class Try(Struct, frozen=True):
    """Evidence, with what the deck knows of its card."""

    text: str
    kind: str
    right: bool
    skills: Sequence[str] = ()
    other_skills: Sequence[str] = ()
    mistakes: Sequence[str] = ()
    answer: str = ""
    helped: bool = False
    took: int | None = None
    deck: str = ""
    level: int | None = None
    """None for what is no form of the deck, such as a combination."""
    deck_kind: str = "expressions"

    @classmethod
    def of(cls, found: Evidence, deck: str, level: int | None) -> "Try":
        told = found.diagnosis
        return cls(
            text=found.text,
            kind=found.kind,
            right=found.right,
            skills=found.skills,
            other_skills=found.other_skills,
            mistakes=told.mistakes if told else (),
            answer=found.answer or (told.taken_for if told else ""),
            helped=found.helped,
            took=found.took,
            deck=deck,
            level=level,
        )


class Counts(Struct, array_like=True, gc=False):
    """A day's tries at one skill."""

    tries: int = 0
    right: int = 0
    unaided: int = 0
    """Typed without help, on cards that were new that day. Any wrong answer on the card counts."""
    unaided_right: int = 0
    tested: int = 0
    """The unaided ones above the starter level."""
    passed: int = 0


class Sort(Struct, array_like=True, gc=False):
    """A day's tries with one deck, at one level and of one kind, which can be compared."""

    deck: str
    level: int | None
    kind: str
    tries: int = 0
    right: int = 0
    times: str = ""
    """In ms, each after a space. The class report reads a year's days, and has no use for them."""


class Made(Struct, array_like=True, gc=False):
    """A day's wrong tries that have the same mistakes and count against the same skills."""

    mistakes: tuple[str, ...]
    """The likeliest first."""
    skills: tuple[str, ...]
    times: int = 0
    unaided: int = 0
    text: str = ""
    """The latest card, and its answer. One that was typed goes before one that was not."""
    answer: str = ""
    other_skills: tuple[str, ...] = ()
    deck_kind: str = "expressions"
    kind: str = ""


class Day(Struct, omit_defaults=True, gc=False):
    """It is stored as JSON. After a change here, a migration has the matches counted again."""

    all: Counts
    skills: dict[str, Counts] = {}
    sorts: list[Sort] = []
    mistakes: list[Made] = []
    marks: dict[str, str] = {}
    """By deck, the latest answers as a level and a sign each: `1+2-`. A year's are read at once."""


def levels_in(deck: Deck) -> dict[str, int]:
    return {form.text: form.level for value in deck.values for form in value.forms}


def summary_of(tries: Iterable[Try]) -> Day:
    """From all of a pupil's tries on the day, in order."""
    total, met = Counts(), set()
    skills: dict[str, Counts] = defaultdict(Counts)
    sorts: dict[tuple[str, int | None, str], Sort] = {}
    mistakes: dict[tuple[tuple[str, ...], ...], Made] = {}
    marks: dict[str, str] = defaultdict(str)
    for one in tries:
        is_unaided = one.kind == Kind.TYPED and not one.helped and one.text not in met
        met.add(one.text)
        sort = one.deck, one.level, one.kind
        own = [total, *(skills[skill] for skill in one.skills)]
        added_to: list[Counts | Sort] = [*own, sorts.setdefault(sort, Sort(*sort))]
        for counts in added_to:
            counts.tries += 1
            counts.right += one.right
        if is_unaided:
            _add_unaided(one, [*own, *(skills[skill] for skill in one.other_skills)])
        if one.mistakes:
            key = tuple(one.mistakes), tuple(one.skills), tuple(one.other_skills)
            made = mistakes.setdefault(key, Made(key[0], key[1], other_skills=key[2]))
            made.times += 1
            made.unaided += is_unaided
            if one.kind == Kind.TYPED or made.kind != Kind.TYPED:
                made.text, made.answer = one.text, one.answer
                made.kind, made.deck_kind = one.kind, one.deck_kind
        if one.took is not None:
            sorts[sort].times += f" {one.took}"
        if one.level is not None and one.kind != Kind.MATCHED:
            marks[one.deck] += f"{one.level}{'+' if one.right else '-'}"
    latest = {deck: own[-2 * LATEST_TRIES :] for deck, own in marks.items()}
    return Day(total, dict(skills), [*sorts.values()], [*mistakes.values()], latest)


def _add_unaided(one: Try, to: Iterable[Counts]) -> None:
    for counts in to:
        counts.unaided += 1
        counts.unaided_right += one.right
        if one.level != STARTER:
            counts.tested += 1
            counts.passed += one.right


def latest_by_deck(days: Iterable[Day]) -> dict[str, tuple[tuple[int, bool], ...]]:
    """The level of each of the latest answers, and whether it was right."""
    marks: dict[str, str] = defaultdict(str)
    for day in days:
        for deck, own in day.marks.items():
            marks[deck] = (marks[deck] + own)[-2 * LATEST_TRIES :]
    return {
        deck: tuple((int(at), sign == "+") for at, sign in zip(own[::2], own[1::2], strict=True))
        for deck, own in marks.items()
    }
