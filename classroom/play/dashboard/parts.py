"""The board in parts, so that a page is sent only those that it does not have.

A part's template sees nothing but the part's facts. So equal facts in the same language look the
same, and a digest of them names the look, in any process. What changes with every move is kept
out of the digest, and is sent as numbers.
"""

import re
from typing import Any

from django.template.loader import get_template
from django.utils import translation
from django.utils.safestring import SafeString

from classroom.play.dashboard.board import Board
from classroom.play.dashboard.polls import digest
from classroom.play.play_time import ADDED_MINUTES, mark_of
from classroom.play.signals import is_failing_to_store
from games.registry import TABLE_GAMES

INDENTATION = re.compile(r"\s*\n\s*")


class Part:
    def __init__(self, element_id: str, template: str, language: str, **facts: object) -> None:
        self.element_id = element_id
        self._template = template
        self._facts = facts
        self.digest = digest(element_id, language, facts)

    def html(self) -> SafeString:
        html = get_template(f"play/dashboard/{self._template}").render(self._facts)
        return SafeString(INDENTATION.sub(" ", html).strip())


class Parts:
    def __init__(self, board: Board, *, are_logins_paused: bool, is_paired: bool = False) -> None:
        self.board = board
        lesson, to_deal = board.lesson, board.to_deal
        is_playing_without_a_clock = board.is_playing and not lesson.is_in_play
        language = translation.get_language()

        def part(element_id: str, template: str = "", **facts: object) -> Part:
            template = template or f"{element_id}.html"
            return Part(element_id, template, language, lesson_id=lesson.pk, **facts)

        self.heading = part(
            "heading",
            class_name=lesson.school_class.name,
            setup_id=lesson.setup_id,
            setup=lesson.setup,
        )
        others = [game for game in TABLE_GAMES.values() if game is not lesson.setup.game]
        self.switches = part(
            "switches",
            class_id=lesson.school_class_id,
            games=[(game.id, game.name) for game in others],
        )
        self.above = [
            part(
                "alerts",
                is_not_storing=is_failing_to_store(),
                are_logins_paused=are_logins_paused,
            ),
            part(
                "toolbar",
                present=board.present,
                everyone=len(board.pupils),
                to_deal=to_deal,
                has_begun=board.has_begun,
                has_tables=bool(board.tiles),
                is_paused=bool(lesson.paused),
                has_countdown=bool(lesson.tables_end),
                is_ending=board.is_ending,
                may_start=bool(to_deal) or (lesson.deals_itself and is_playing_without_a_clock),
                is_running=lesson.is_running,
                is_over=bool(lesson.play_ended and lesson.deals_itself),
                minutes=lesson.minutes,
                end=mark_of(lesson) if board.may_add_time else "",
                added=ADDED_MINUTES,
            ),
            part(
                "needs",
                rows=board.in_need,
                has_begun=board.has_begun,
                is_playing=board.is_playing or lesson.is_running,
                minutes=lesson.minutes if to_deal else None,
            ),
        ]
        self.tiles = [part(f"table-{t.plan.number}", "tile.html", tile=t) for t in board.tiles]
        self.below = part(
            "unseated",
            rows=board.unseated,
            class_id=lesson.school_class_id,
            has_pupils=bool(board.pupils),
            has_tables=bool(board.tiles),
            is_paired=is_paired,
            may_arrange=bool(to_deal and not board.tiles),
        )
        self._all = [self.heading, self.switches, *self.above, *self.tiles, self.below]

    @property
    def seen(self) -> str:
        """What a page that shows these parts says when it asks for news."""
        return " ".join(part.digest for part in self._all)

    def news(self, seen: str) -> dict[str, Any]:
        news = self._figures()
        if seen != self.seen:
            shown = set(seen.split())
            news["seen"] = self.seen
            news["tiles"] = [tile.element_id for tile in self.tiles]
            news["parts"] = {p.element_id: p.html() for p in self._all if p.digest not in shown}
        return news

    def _figures(self) -> dict[str, Any]:
        """One for each seat in a match that is on. `awaited` has places in that list."""
        seats = [row.progress for row in self.board.rows if row.progress and row.is_playing]
        return {
            "figures": [seat.figure for seat in seats],
            "awaited": [index for index, seat in enumerate(seats) if seat.awaited_since],
            "ms_left": self.board.lesson.ms_left,
        }
