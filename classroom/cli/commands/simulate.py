"""`kortlek simulate`: bots play, and each match is printed as one line of JSON."""

import argparse
import json
import re
from itertools import cycle, islice
from random import Random

from classroom.cli.commands import Subparsers
from games.cards.builtin import DEFAULT_DECK, PLAIN, builtin_deck
from games.cards.deck import Deck
from games.engine.game import AnyGame
from games.engine.players import Strength
from games.engine.simulation import simulate
from games.messages import Message, Refusal
from games.registry import GAMES


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("simulate", help="let bots play, and print match records")
    games = parser.add_subparsers(required=True, metavar="GAME")
    for game in GAMES.values():
        _add_game(games, game)


def _add_game(subparsers: Subparsers, game: AnyGame) -> None:
    rules = "\n".join(f"  {setting.name}: {setting.allowed()}" for setting in game.settings)
    parser = subparsers.add_parser(
        game.id,
        help=game.name,
        epilog=f"rules:\n{rules}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--players", type=int, choices=game.players, default=game.best_players)
    parser.add_argument("--matches", type=count, default=1, metavar="N")
    parser.add_argument("--seed", default="0", help="the same seed gives the same matches")
    parser.add_argument("--preset", type=str.lower, choices=list(game.presets))
    parser.add_argument("--deck", metavar="ID", help="one of `kortlek deck list`")
    parser.add_argument("--rule", type=rule, action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument(
        "--bots",
        type=strengths,
        default=[Strength.MEDIUM],
        help="weak, medium or strong; several with commas go round the table",
    )
    parser.set_defaults(run=run, game=game)


def count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,7}", text):
        raise argparse.ArgumentTypeError("give a whole number from 0 to 9999999")
    return int(text)


def rule(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write a rule as NAME=VALUE, such as timer=30")
    return name.strip().replace("-", "_"), value


def strengths(text: str) -> list[Strength]:
    try:
        return [Strength(name.strip()) for name in text.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(f"a bot is one of: {', '.join(Strength)}") from None


def run(options: argparse.Namespace) -> None:
    changes = dict(options.rule)
    deck = _deck(options.game, changes.pop("deck", options.deck))
    chosen = options.game.choose(changes, options.preset)
    bots = list(islice(cycle(options.bots), options.players))
    records = simulate(options.game, chosen, deck, bots, Random(options.seed))
    for record in islice(records, options.matches):
        print(json.dumps(record))


def _deck(game: AnyGame, deck_id: str | None) -> Deck | None:
    if deck_id in (None, PLAIN) and game.has_plain_cards:
        return None
    if deck_id == PLAIN:
        raise Refusal("deck", Message(f"{game.name} needs a maths deck."))
    return builtin_deck(deck_id or DEFAULT_DECK)
