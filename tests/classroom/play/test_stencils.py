"""A part that is filled in from a stencil reads as if it had been rendered for its table."""

from itertools import islice
from random import Random

import pytest
from django.template.loader import render_to_string
from django.utils import translation
from msgspec.structs import asdict

from classroom.live import stencils
from games.engine.match import Match
from games.engine.players import Player, Strength
from games.engine.simulation import play_out
from games.kinds import EXPRESSIONS
from games.registry import GAMES
from tests.fixed_decks import fixed_deck

NAMES = ("Åke", "O'Brien <b>", "{0} & \x001\x00", "%(name)s")


def parts_of_a_match(game, deck):
    seats = game.best_players
    deal = game.deal(game.choose({}), deck, [Player()] * seats, Random(1))
    parts = {}
    for position in islice(play_out(Match(game, deal), [Strength.WEAK] * seats, Random(1)), 200):
        for name, part in asdict(position.view(0)).items():
            parts |= {(name, one): None for one in (part if isinstance(part, tuple) else [part])}
    return [(name, part) for name, part in parts if part is not None]


@pytest.mark.parametrize("language", ["en", "sv"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_holes_are_only_printed(game, language):
    names = [NAMES[seat % len(NAMES)] for seat in range(game.best_players)]
    parts = parts_of_a_match(game, fixed_deck("linear"))
    assert len(parts) > 10
    for name, part in parts:
        template = f"{game.id}/parts.html#{name}"
        with translation.override(language):
            rendered = render_to_string(template, {"part": part, "names": names})
        from_stencil = stencils.of_game(game.id, language, EXPRESSIONS)[name](part, tuple(names))
        assert from_stencil.split() == rendered.split()
