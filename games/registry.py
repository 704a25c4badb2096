"""The one list of games."""

from collections.abc import Mapping

from games.eights import EIGHTS
from games.engine.game import AnyGame

GAMES: Mapping[str, AnyGame] = {game.id: game for game in (EIGHTS,)}
