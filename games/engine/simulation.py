"""Bots or model pupils play whole matches, on a clock that jumps to the next move."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Any

from games.cards.deck import Deck
from games.engine.autoplay import Autoplay, Beliefs
from games.engine.dealing import any_draw
from games.engine.game import AnyGame
from games.engine.match import Match
from games.engine.model_pupil import ModelPupil, beliefs_of
from games.engine.players import Player, Strength
from games.engine.settings import Chosen
from games.engine.thinking import has_work, think_out

LONGEST_MS = 45 * 60_000
LONGEST_AT_A_BOTS_PACE_MS = 10 * 60_000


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


def play_as(match: Match, pupils: Sequence[ModelPupil], chance: Random) -> Match:
    """Model pupils play to the end, or for as long as a lesson lasts."""
    if has_work(match):
        entries, longest = think_out(match, pupils, chance), LONGEST_MS
    else:
        beliefs = beliefs_of(match, pupils, chance)
        entries = play_out(match, [Strength.STRONG] * len(pupils), chance, beliefs)
        longest = LONGEST_AT_A_BOTS_PACE_MS
    # Those who are wrong more often than right may never run out of cards.
    for _ in entries:
        if match.last_at > longest:
            break
    if not match.result:
        match.append(match.end(match.last_at, chance))
    return match


def simulate(
    game: AnyGame,
    chosen: Chosen,
    deck: Deck | None,
    seats: Sequence[Strength] | Sequence[ModelPupil],
    chance: Random,
) -> Iterator[dict[str, Any]]:
    """Match records without end. `totals` carry over for as long as the table plays on."""
    pupils = [one for one in seats if isinstance(one, ModelPupil)]
    strengths = [one for one in seats if isinstance(one, Strength)]
    totals = [0] * len(seats)
    for number in count(any_draw(deck, chance)):
        players = [Player(draw=number)] * len(seats)
        match = Match(game, game.deal(chosen, deck, players, chance))
        if pupils:
            play_as(match, pupils, chance)
        else:
            for _ in play_out(match, strengths, chance):
                pass
        assert match.result, "bots always have a move"
        totals = [total + won for total, won in zip(totals, match.result.points, strict=True)]
        yield match.record() | {"totals": totals, "rules": dict(chosen)}
        if not game.plays_on(match.deal, totals):
            totals = [0] * len(players)
