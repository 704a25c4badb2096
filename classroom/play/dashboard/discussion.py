"""What a lesson gives the class to talk about. Only the standings have names."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from django.db.models import F

from classroom.play.log.tries import tries_in
from classroom.play.models import Lesson, Match, Score
from classroom.roster.models import Student
from games.engine.game import AnyGame
from games.engine.players import places_by
from games.kinds.books import MISTAKES
from games.learning.evidence import Evidence, Kind
from games.learning.written import Written, written_in
from games.registry import GAMES

MOST_MISTAKES = MOST_CARDS = 4
TOP_PLACES, MOST_NAMES = 3, 6


@dataclass(frozen=True)
class Topic:
    """A mistake with its commonest example or, where `tried` is given, a hard card."""

    example: Written
    wrong: int
    """For a mistake, the answers that it alone gives."""
    tried: int | None = None
    perhaps: int = 0
    """The answers that another mistake gives too."""


class Error(NamedTuple):
    pupil: int
    written: Written
    mistakes: tuple[str, ...]


@dataclass(frozen=True)
class Leader:
    place: int
    pupil: Student
    points: int


def topics_of(lesson: Lesson) -> list[Topic]:
    """Ranked by how many pupils erred, so that one who guesses does not set the agenda."""
    tried: Counter[str] = Counter()
    named: list[Error] = []
    by_card: dict[str, list[Error]] = defaultdict(list)
    for pupil, found in _tries_in(lesson):
        tried[found.text] += 1
        if found.right or (written := written_in(found) or _divisor_in(found)) is None:
            continue
        error = Error(pupil, written, found.diagnosis.mistakes if found.diagnosis else ())
        # A card that is in its simplest form already is no question for the class.
        if written.simplest != written.text:
            by_card[found.text].append(error)
        if error.mistakes:
            named.append(error)
    mistakes = _mistakes_in(named)
    cards = by_card.keys() - {topic.example.text for topic in mistakes}
    hardest = sorted(cards, key=lambda t: (_spread(by_card[t]), -tried[t], t), reverse=True)
    return mistakes + [
        Topic(_common_answer(by_card[text]), len(by_card[text]), tried[text])
        for text in hardest[:MOST_CARDS]
    ]


def leaders_of(lesson: Lesson) -> list[tuple[AnyGame, list[Leader]]]:
    """For each game, since their points differ. A match that a bot finished gives none."""
    points: dict[AnyGame, Counter[Student]] = defaultdict(Counter)
    scores = Score.objects.filter(seat__match__table__lesson=lesson, seat__stand_in=False)
    named = scores.annotate(game_id=F("seat__match__table__setup__game_id"))
    for score in named.select_related("seat__student").order_by("seat"):
        if score.seat.student:
            points[GAMES[score.game_id]][score.seat.student] += score.points
    return [(game, top) for game, totals in points.items() if (top := _top(totals))]


def _tries_in(lesson: Lesson) -> Iterator[tuple[int, Evidence]]:
    """From the logs, since matches that are still on count too."""
    matches = Match.objects.filter(table__lesson=lesson).order_by("pk")
    for match in matches.prefetch_related("seats", "table__setup"):
        # Its own table reports a damaged log.
        with suppress(msgspec.DecodeError):
            yield from ((one.pupil_id, one.evidence) for one in tries_in(match))


def _divisor_in(wrong: Evidence) -> Written | None:
    card = next((card for card in wrong.shown if card.text == wrong.text), None)
    return Written(card.text, "", wrong.kind, card.kind, simplest=card.simplest) if card else None


def _mistakes_in(errors: list[Error]) -> list[Topic]:
    """An answer that several mistakes give goes to the one that the pupil's others point to."""
    sure = Counter((one.pupil, *one.mistakes) for one in errors if len(one.mistakes) == 1)
    likeliest: dict[str, list[Error]] = defaultdict(list)
    for one in errors:
        times = {key: sure[one.pupil, key] for key in one.mistakes}
        likeliest[max(times, key=times.__getitem__)].append(one)
    ranked = sorted(likeliest, key=lambda key: _spread(likeliest[key]), reverse=True)
    by_family = defaultdict(list)
    for key in [key for key in ranked if key in MISTAKES][:MOST_MISTAKES]:
        alone = [one for one in likeliest[key] if len(one.mistakes) == 1]
        example = _commonest(alone or likeliest[key])._replace(mistake=key)
        perhaps = sum(key in one.mistakes for one in errors) - len(alone)
        by_family[MISTAKES[key].family].append(Topic(example, len(alone), perhaps=perhaps))
    return [topic for topics in by_family.values() for topic in topics]


def _top(totals: Counter[Student]) -> list[Leader]:
    """A lower place that many share is left out, since it would show who is not on the list."""
    ranked = (+totals).most_common()
    places = places_by([-points for _pupil, points in ranked])
    return [
        Leader(place, pupil, points)
        for place, (pupil, points) in zip(places, ranked, strict=True)
        if place == 1 or (place <= TOP_PLACES and place - 1 + places.count(place) <= MOST_NAMES)
    ]


def _spread(errors: list[Error]) -> tuple[int, int]:
    return len({one.pupil for one in errors}), len(errors)


def _commonest(errors: list[Error]) -> Written:
    """Of those that are as common, the one on the shortest card shows the mistake best."""
    times = Counter(one.written for one in errors)
    return max(
        times,
        key=lambda one: (one.how == Kind.TYPED, times[one], -len(one.text), -len(one.answer)),
    )


def _common_answer(errors: list[Error]) -> Written:
    """What only one pupil gave is left out: it could be a name, or show who they are."""
    pupils = Counter(written for _pupil, written in {(one.pupil, one.written) for one in errors})
    written, count = max(pupils.items(), key=lambda one: (one[1], one[0].answer))
    is_common = count > 1 and written.how != Kind.MATCHED
    return written._replace(mistake="", answer=written.answer if is_common else "")
