"""What a lesson gives the class to talk about. Only the standings have names."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import msgspec
from django.db.models import F

from classroom.play.log.tries import tries_in
from classroom.play.models import Lesson, Match, Score
from classroom.roster.models import Student
from games.engine.game import AnyGame
from games.engine.players import places_by
from games.learning.diagnosis import Diagnosis
from games.learning.evidence import Evidence
from games.registry import GAMES

MOST_MISTAKES = MOST_CARDS = 4
TOP_PLACES, MOST_NAMES = 3, 6


@dataclass(frozen=True)
class Topic:
    """A mistake with its commonest example or, where `tried` is given, a hard card."""

    example: Diagnosis
    wrong: int
    tried: int | None = None


@dataclass(frozen=True)
class Leader:
    place: int
    pupil: Student
    points: int


def topics_of(lesson: Lesson) -> list[Topic]:
    """Ranked by how many pupils erred, so that one who guesses does not set the agenda."""
    tried: Counter[str] = Counter()
    by_mistake: dict[str, list[tuple[int, Diagnosis]]] = defaultdict(list)
    by_card: dict[str, list[tuple[int, Diagnosis]]] = defaultdict(list)
    for pupil, found in _tries_in(lesson):
        tried[found.text] += 1
        if not found.right and (card := _card_to_simplify(found)):
            by_card[found.text].append((pupil, card))
        if found.diagnosis and found.diagnosis.mistake:
            by_mistake[found.diagnosis.mistake].append((pupil, found.diagnosis))
    commonest = sorted(by_mistake.values(), key=_spread, reverse=True)[:MOST_MISTAKES]
    mistakes = [Topic(_example(errors), len(errors)) for errors in commonest]
    cards = by_card.keys() - {topic.example.text for topic in mistakes}
    hardest = sorted(cards, key=lambda t: (_spread(by_card[t]), -tried[t], t), reverse=True)
    return mistakes + [
        Topic(_example(by_card[text]), len(by_card[text]), tried[text])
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


def _card_to_simplify(wrong: Evidence) -> Diagnosis | None:
    """A card that is in its simplest form already is no question for the class."""
    if wrong.diagnosis:
        return None if wrong.diagnosis.simplest == wrong.text else wrong.diagnosis
    divisor = next((card for card in wrong.shown if card.text == wrong.text), None)
    if divisor is None:
        return None
    return Diagnosis(divisor.text, "", simplest=divisor.simplest).with_kind(divisor.kind)


def _top(totals: Counter[Student]) -> list[Leader]:
    """A lower place that many share is left out, since it would show who is not on the list."""
    ranked = (+totals).most_common()
    places = places_by([-points for _pupil, points in ranked])
    return [
        Leader(place, pupil, points)
        for place, (pupil, points) in zip(places, ranked, strict=True)
        if place == 1 or (place <= TOP_PLACES and place - 1 + places.count(place) <= MOST_NAMES)
    ]


def _spread(errors: list[tuple[int, Diagnosis]]) -> tuple[int, int]:
    return len({pupil for pupil, _diagnosis in errors}), len(errors)


def _example(errors: list[tuple[int, Diagnosis]]) -> Diagnosis:
    return Counter(diagnosis for _pupil, diagnosis in errors).most_common(1)[0][0]
