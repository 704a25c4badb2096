"""Bots play whole matches, on a clock that jumps to the next move."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from games.cards.deck import Deck
from games.engine.autoplay import Autoplay, Beliefs
from games.engine.game import AnyGame
from games.engine.match import Match
from games.engine.players import Player, Strength
from games.engine.settings import Chosen


def play_out(
    match: Match, strengths: Sequence[Strength], chance: Random, beliefs: Beliefs | None = None
) -> Iterator[Match]:
    """Play to the end, giving the match after each entry."""
    autoplay = Autoplay(match, dict(enumerate(strengths)), chance, beliefs)
    now = match.last_at
    while (due := autoplay.due(now)) is not None:
        now = max(now, due)
        if entry := autoplay.act(now):
            match.append(entry)
            yield match


def simulate(
    game: AnyGame, chosen: Chosen, deck: Deck | None, strengths: Sequence[Strength], chance: Random
) -> Iterator[dict[str, Any]]:
    """Match records without end. `totals` carry over for as long as the table plays on."""
    players = [Player()] * len(strengths)
    totals = [0] * len(players)
    while True:
        match = Match(game, game.deal(chosen, deck, players, chance))
        for _ in play_out(match, strengths, chance):
            pass
        assert match.result, "bots always have a move"
        totals = [total + won for total, won in zip(totals, match.result.points, strict=True)]
        yield match.record() | {"totals": totals, "rules": dict(chosen)}
        if not game.plays_on(match.deal, totals):
            totals = [0] * len(players)
