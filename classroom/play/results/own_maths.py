"""A pupil's own maths in a finished match or a lesson, from their stored tries."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from classroom.play.models import Evidence, Lesson, Match, Seat
from classroom.play.results import praise
from classroom.roster.models import Student
from games.kinds import DeckKind
from games.learning.evidence import Kind

# A match's result is on the screen for some seconds only.
CARDS_OF_A_MATCH, CARDS_OF_A_LESSON = 2, 5
GAINS_OF_A_MATCH, GAINS_OF_A_LESSON = 1, 2
KEPT_AT_HOME = timedelta(hours=2)
LESSON = "match__table__lesson"
FIELDS = ("text", "right", "kind", "deck", "level", "helped")


@dataclass(frozen=True)
class MissedCard:
    text: str
    kind: DeckKind
    simplest: str
    answer: str
    mistake: str
    """Empty where none is named, or where several give the same answer."""


@dataclass(frozen=True)
class OwnMaths:
    is_of_lesson: bool
    is_worked_out: bool
    """False where the cards were only matched, as in Classic."""
    right: int
    tried: int
    pride: praise.Pride
    gains: list[praise.Gain]
    mended: str | None
    cards: list[MissedCard]
    kinds: dict[str, str]
    """For each card, its deck's kind. The deck may have been changed during a lesson."""

    @property
    def pride_kind(self) -> str:
        return self.kinds.get(self.pride.about, "")

    @property
    def mended_kind(self) -> str:
        return self.kinds.get(self.mended or "", "")


def in_match(seat: Seat) -> OwnMaths | None:
    """None where there were no tries. Last time is the pupil's last match with the deck."""
    return _summary(Seat.objects.filter(student=seat.student_id), "pk", seat.pk)


def in_lesson(pupil: Student, lesson: Lesson) -> OwnMaths | None:
    return _summary(pupil.seats.filter(match__table__lesson__isnull=False), LESSON, lesson.pk)


def lesson_just_played(pupil: Student) -> Lesson | None:
    since = timezone.now() - KEPT_AT_HOME
    lately = Lesson.objects.filter(school_class__students=pupil, play_ended__gt=since)
    return lately.order_by("play_ended").last()


def _summary(seats: QuerySet[Seat], occasion: str, this: int) -> OwnMaths | None:
    """Of those of a pupil's seats whose field `occasion` is `this`."""
    rows = _rows(seats.filter(**{occasion: this}))
    worked = [row for row in rows if row.kind != Kind.MATCHED]
    if not (counted := worked or rows):
        return None
    alike = Evidence.objects.filter(seat=OuterRef("pk"), deck__in={row.deck for row in counted})
    earlier = seats.filter(Exists(alike), **{f"{occasion}__lt": this})
    last_time = earlier.order_by("-pk").values(occasion)[:1]
    before = [_try(row) for row in _rows(seats.filter(**{occasion: last_time}))]
    tries, is_of_lesson = [_try(row) for row in counted], occasion == LESSON
    gains = praise.gains(before, tries)[: GAINS_OF_A_LESSON if is_of_lesson else GAINS_OF_A_MATCH]
    return OwnMaths(
        is_of_lesson=is_of_lesson,
        is_worked_out=bool(worked),
        right=sum(one.right for one in tries),
        tried=len(tries),
        pride=praise.pride_in(tries),
        gains=gains,
        mended=praise.mended(before, tries) if is_of_lesson or not gains else None,
        cards=_to_look_at(counted, CARDS_OF_A_LESSON if is_of_lesson else CARDS_OF_A_MATCH),
        kinds={row.text: row.deck_kind for row in counted},
    )


def _rows(seats: QuerySet[Seat]) -> list[Any]:
    """The oldest first."""
    more = ("pk", "match", "skills", "other_skills", "answer", "mistake", "other_mistakes")
    tries = Evidence.objects.filter(seat__in=seats.values("pk"))
    found = tries.annotate(match=F("seat__match")).order_by("made", "pk")
    return list(found.values_list(*FIELDS, *more, "deck_kind", named=True))


def _try(row: Any) -> praise.Try:
    skills = (*row.skills.split(), *row.other_skills.split())
    return praise.Try(*row[: len(FIELDS)], skills)  # type: ignore[call-arg]


def _to_look_at(rows: Sequence[Any], most: int) -> list[MissedCard]:
    """The latest of those that are still wrong, and one of each mistake before a second."""
    last_try = {row.text: row for row in rows}
    missed = list({row.text: row for row in rows if not row.right}.values())[::-1]
    first_of = {row.mistake or row.text: row for row in reversed(missed)}.values()
    missed.sort(key=lambda row: (last_try[row.text].right, row not in first_of))
    chosen = missed[:most]
    matches = Match.objects.select_related("table__setup").defer("table__setup__deck_json")
    played = matches.in_bulk({row.match for row in chosen})
    cards = (_card(row, played[row.match]) for row in chosen)
    return [card for card in cards if card.simplest != card.text]


def _card(row: Any, match: Match) -> MissedCard:
    key = match.game.answer_key(match.deal)
    simplest = key.simplify(row.text) if row.text in key.values else ""
    mistake = "" if row.other_mistakes else row.mistake
    return MissedCard(row.text, key.kind, simplest, row.answer, mistake)
