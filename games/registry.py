"""The one list of games."""

from collections.abc import Mapping

from games.check import CHECK
from games.eights import EIGHTS
from games.engine.game import AnyGame
from games.nine_alike import NINE_ALIKE
from games.practice import PRACTICE

GAMES: Mapping[str, AnyGame] = {game.id: game for game in (EIGHTS, NINE_ALIKE, PRACTICE, CHECK)}
# Those that a pupil can start.
OWN_GAMES: Mapping[str, AnyGame] = {key: game for key, game in GAMES.items() if game is not CHECK}
# Those that a lesson can be made of.
TABLE_GAMES: Mapping[str, AnyGame] = {key: game for key, game in GAMES.items() if not game.is_solo}
