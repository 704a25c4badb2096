"""`kortlek simulate`: bots or model pupils play, and each match is printed as one line of JSON."""

import argparse
import json
import re
from collections.abc import Callable
from itertools import cycle, islice
from random import Random

from classroom.cli.commands import Subparsers
from games.cards.builtin import DEFAULT_DECK, PLAIN, builtin_deck
from games.cards.deck import Deck
from games.engine.game import AnyGame
from games.engine.model_pupil import ModelPupil
from games.engine.players import Strength
from games.engine.simulation import simulate
from games.messages import Message, Refusal
from games.registry import OWN_GAMES

RIGHT_PERCENT = 85


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("simulate", help="let bots play, and print match records")
    games = parser.add_subparsers(required=True, metavar="GAME")
    for game in OWN_GAMES.values():
        _add_game(games, game)


def _add_game(subparsers: Subparsers, game: AnyGame) -> None:
    rules = "\n".join(f"  {setting.name}: {setting.allowed()}" for setting in game.settings)
    parser = subparsers.add_parser(
        game.id,
        help=game.name,
        epilog=f"rules:\n{rules}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--players", type=int, choices=game.players)
    parser.add_argument("--matches", type=count, default=1, metavar="N")
    parser.add_argument("--seed", default="0", help="the same seed gives the same matches")
    parser.add_argument("--preset", type=str.lower, choices=list(game.presets))
    parser.add_argument("--deck", metavar="ID", help="one of `kortlek deck list`")
    parser.add_argument("--rule", type=rule, action="append", default=[], metavar="NAME=VALUE")
    seats = parser.add_mutually_exclusive_group()
    seats.add_argument(
        "--bots",
        type=strengths,
        default=[Strength.MEDIUM],
        help="weak, medium or strong; several with commas go round the table",
    )
    seats.add_argument(
        "--think",
        type=numbers(0.1, 600, "seconds"),
        metavar="SECONDS",
        help="model pupils who need this long for an answer, such as 4,9,9,18",
    )
    parser.add_argument(
        "--right",
        type=numbers(0, 100, "per cent"),
        metavar="PERCENT",
        help=f"how often those pupils are right, such as 90,50; {RIGHT_PERCENT} unless given",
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


def numbers(least: float, most: float, unit: str) -> Callable[[str], list[float]]:
    def read(text: str) -> list[float]:
        words = [word.strip() for word in text.split(",")]
        found = [float(word) for word in words if re.fullmatch(r"[0-9]{1,3}(\.[0-9]+)?", word)]
        if len(found) < len(words) or not all(least <= number <= most for number in found):
            raise argparse.ArgumentTypeError(f"give {least} to {most} {unit}, with commas between")
        return found

    return read


def run(options: argparse.Namespace) -> None:
    changes = dict(options.rule)
    deck = _deck(options.game, changes.pop("deck", options.deck), options.preset)
    chosen = options.game.choose(changes, options.preset)
    records = simulate(options.game, chosen, deck, _seats(options), Random(options.seed))
    for record in islice(records, options.matches):
        print(json.dumps(record))


def _seats(options: argparse.Namespace) -> list[Strength] | list[ModelPupil]:
    players = options.players or options.game.best_players
    if not options.think:
        if options.right:
            raise Refusal("setting", Message("--right goes with --think."))
        return list(islice(cycle(options.bots), players))
    if not options.players and len(options.think) in options.game.players:
        players = len(options.think)
    if len(options.think) > players:
        raise Refusal("setting", Message(f"--think has more numbers than the {players} players."))
    pairs = zip(cycle(options.think), cycle(options.right or [RIGHT_PERCENT]))
    return [
        ModelPupil(right=percent / 100, think_ms=round(seconds * 1000))
        for seconds, percent in islice(pairs, players)
    ]


def _deck(game: AnyGame, deck_id: str | None, preset: str | None) -> Deck | None:
    if game.has_plain_cards and (deck_id == PLAIN or (deck_id is None and preset == "classic")):
        return None
    if deck_id == PLAIN:
        raise Refusal("deck", Message(f"{game.name} needs a maths deck."))
    return builtin_deck(deck_id or DEFAULT_DECK)
