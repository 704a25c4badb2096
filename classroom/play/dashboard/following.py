"""Each table's latest match as far as it has come. A stored move is folded once.

What is remembered only saves work: any process can build it again from the database.
"""

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import product
from threading import Lock
from typing import Any

import msgspec

from classroom.play.dashboard import stored
from classroom.play.dashboard.stored import LatestMatch, Seat
from classroom.play.log.move_log import PlainMove, entry_of
from games.engine.tries import TryFinder
from games.engine.working.sheet import Solved
from games.kinds.names import name_of
from games.learning.diagnosis import Diagnosis
from games.learning.evidence import Evidence, Kind
from games.registry import GAMES

LATEST_TRIES = 6
SECONDS_REMEMBERED = 60


@dataclass(frozen=True, slots=True)
class Try:
    evidence: Evidence
    made: datetime
    took_ms: int | None
    deck_kind: str = "expressions"


class SeatSoFar:
    def __init__(self, tries: tuple[Try, ...] = ()) -> None:
        self.tries = tries
        """The pupil's latest in this lesson."""
        self.figure: int | None = None
        self.awaited_since: datetime | None = None
        """Since when the seat has had a move to make, and has made none."""
        self.lapses = 0
        """Turns in a row that went by without a play. Working a card out is none."""
        self.has_played = False
        """In the turn under way."""
        self.answered: datetime | None = None
        """When the seat last answered a card, or a bot last moved for it."""
        self.right: tuple[datetime, ...] = ()
        """When the pupil worked a card out right at the first try, in this match."""


class Follower:
    """Holds the position only while the match is on."""

    def __init__(
        self,
        match: LatestMatch,
        seats: list[Seat],
        deal_json: str,
        earlier: Mapping[int, tuple[Try, ...]],
    ) -> None:
        self.seats = [SeatSoFar(earlier.get(seat.pupil_id or 0, ())) for seat in seats]
        self.moves = 0
        self.has_work = False
        """Whether anyone has worked a card out."""
        self._pupils = [seat.pupil_id for seat in seats]
        self._game = GAMES[match.game_id]
        self._finder = TryFinder(self._game)
        self._state: Any = None
        self._kind = ""
        if not match.has_ended:
            self._start(match, deal_json)

    @property
    def is_following(self) -> bool:
        return self._state is not None

    def apply(self, move: PlainMove) -> None:
        try:
            entry = entry_of(move, self._game)
        except msgspec.DecodeError:
            # Its own table reports a damaged log. The rest of the board goes on.
            self._state, self.seats = None, [SeatSoFar() for _seat in self.seats]
            return
        found = list[Evidence]()
        for event in entry.events:
            found += self._finder.evidence(self._state, event, entry)
            self._state = self._game.evolve(self._state, event, entry.at)
        if move.seat is not None:
            seat = self.seats[move.seat]
            seat.awaited_since = None
            is_work = any(isinstance(event, Solved) for event in entry.events)
            self.has_work |= is_work
            if is_work or not move.token:
                seat.answered = move.stored
            if not is_work:
                seat.lapses, seat.has_played = 0, True
            # Without a browser's id it was a bot's, and says nothing of a pupil.
            if found and move.token:
                tries = (
                    *seat.tries,
                    *(Try(one, move.stored, one.took, self._kind) for one in found),
                )
                seat.tries = tries[-LATEST_TRIES:]
                worked_out = (one for one in found if one.right and one.kind != Kind.MATCHED)
                seat.right += tuple(move.stored for _one in worked_out)
        self._look(move.stored, by_the_clock=move.seat is None)
        self.moves += 1
        if self._game.result(self._state):
            self._state = None

    def take_over(self, other: "Follower") -> None:
        """The tries that pupils made in a match that they left, which has yet to store them."""
        left = dict(zip(other._pupils, other.seats, strict=True))
        for pupil, seat in zip(self._pupils, self.seats, strict=True):
            if pupil and pupil in left:
                moves = {one.made for one in seat.tries}
                tries = [*seat.tries, *(one for one in left[pupil].tries if one.made not in moves)]
                seat.tries = tuple(sorted(tries, key=lambda one: one.made)[-LATEST_TRIES:])

    def _start(self, match: LatestMatch, deal_json: str) -> None:
        try:
            deal = msgspec.json.decode(deal_json, type=self._game.deal_type)
        except msgspec.DecodeError:
            return
        self._state = self._game.start(deal)
        self._kind = name_of(self._game.answer_key(deal).kind)
        self._look(match.started, by_the_clock=False)

    def _look(self, when: datetime, *, by_the_clock: bool) -> None:
        for seat, glance in zip(self.seats, self._game.glance(self._state), strict=False):
            if not glance.is_awaited:
                seat.lapses += bool(by_the_clock and seat.awaited_since and not seat.has_played)
                seat.has_played = False
            seat.figure = glance.figure
            seat.awaited_since = (seat.awaited_since or when) if glance.is_awaited else None


# By lesson: when it was last asked for, and its followers. An id alone is no key, since it is
# given out again after a rollback.
_lessons: dict[int, tuple[float, dict[tuple[int, datetime], Follower]]] = {}
_lock = Lock()


def follow(lesson_id: int, matches: Mapping[LatestMatch, list[Seat]]) -> dict[int, Follower]:
    """By match, and up to date. The lesson's other matches are forgotten."""
    with _lock:
        _asked, known = _lessons.pop(lesson_id, (0, {}))
        keys = {match: (match.pk, match.started) for match in matches}
        unknown = {match: seats for match, seats in matches.items() if keys[match] not in known}
        added = _new_followers(lesson_id, unknown) if unknown else {}
        kept = {key: known.get(key) or added[match.pk] for match, key in keys.items()}
        _lessons[lesson_id] = time.monotonic(), kept
    followers = {pk: follower for (pk, _started), follower in kept.items()}
    _catch_up(followers)
    with _lock:
        for new, other in product(kept.keys() - known.keys(), followers.values()):
            if other.is_following and other is not kept[new]:
                kept[new].take_over(other)
    return followers


def _new_followers(
    lesson_id: int, matches: Mapping[LatestMatch, list[Seat]]
) -> dict[int, Follower]:
    # These get their tries from the log, also if they end meanwhile.
    playing = [match.pk for match in matches if not match.has_ended]
    pupils = [seat.pupil_id for seats in matches.values() for seat in seats if seat.pupil_id]
    deals, earlier = stored.deals(playing), stored_tries(lesson_id, pupils, but_matches=playing)
    return {
        match.pk: Follower(match, seats, deals.get(match.pk, ""), earlier)
        for match, seats in matches.items()
    }


def _catch_up(followers: Mapping[int, Follower]) -> None:
    with _lock:
        wanted = {pk: one.moves for pk, one in followers.items() if one.is_following}
        for move in stored.moves_from(wanted):
            if followers[move.match_id].is_following:
                followers[move.match_id].apply(move)


def forget(lesson_id: int) -> None:
    """Its logs are read again."""
    with _lock:
        _lessons.pop(lesson_id, None)


def forget_unwatched() -> None:
    with _lock:
        for lesson_id, (asked, _followers) in list(_lessons.items()):
            if time.monotonic() - asked > SECONDS_REMEMBERED:
                del _lessons[lesson_id]


def stored_tries(
    lesson_id: int, pupil_ids: list[int], but_matches: Sequence[int] = ()
) -> dict[int, tuple[Try, ...]]:
    """By pupil, the latest in the lesson's finished matches."""
    tries: dict[int, tuple[Try, ...]] = defaultdict(tuple)
    for row in stored.tries(lesson_id, pupil_ids, LATEST_TRIES, list(but_matches)):
        others = tuple(row.other_mistakes.split())
        diagnosis = Diagnosis(row.text, row.taken_for, row.mistake or None, others=others)
        told = diagnosis if row.taken_for else None
        evidence = Evidence(
            row.text, Kind(row.kind), row.right, (), told, row.took_ms, answer=row.answer
        )
        tries[row.student] += (Try(evidence, row.made, row.took_ms, row.deck_kind),)
    return tries
