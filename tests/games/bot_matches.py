"""Matches of any game under random variants, and random moves to try in them."""

from functools import cache
from random import Random

import msgspec
from msgspec import inspect

from games.cards.builtin import builtin_deck
from games.cards.drawing import draw
from games.engine.log import Entry
from games.engine.match import Match
from games.engine.players import Player, Strength
from games.engine.settings import OFF, AnyOf
from games.engine.simulation import play_out
from tests.fixed_decks import FIXED_DECKS, fixed_deck

# Far beyond any real match, so that one without an end fails instead of hanging.
MOST_ENTRIES = 20_000


def random_match(game, chance):
    chosen = game.choose({s.name: _random_choice(s, chance) for s in game.settings})
    deck = chance.choice([*_decks(), *([None] if game.has_plain_cards else [])])
    if chosen.get("show_work") == "choose":
        # The choices for every form of several decks are more than the caches hold.
        deck = _decks()[0]
    players = [
        Player(chance.choice([None, None, 1, 2, 3]), chance.choice([100, 100, 200, None]))
        for _ in range(chance.choice(game.players))
    ]
    return Match(game, game.deal(chosen, deck, players, chance)), range(len(players))


@cache
def _decks():
    """Small ones, whose algebra is done once: bare expressions, words and the other kinds."""
    stocks = map(builtin_deck, ["percent", "first-equations", "units"])
    return [*map(fixed_deck, FIXED_DECKS), *(draw(one, frozenset([None]), (), 0) for one in stocks)]


def bots_play(match, seats, chance, strengths=None):
    """Stops after each entry."""
    strengths = strengths or [chance.choice(list(Strength)) for _ in seats]
    for _ in play_out(match, strengths, chance):
        assert len(match.entries) < MOST_ENTRIES
        yield
    assert match.result


def reloaded(match):
    """The match as it would be read from storage."""
    game = match.game
    deal = msgspec.json.decode(msgspec.json.encode(match.deal), type=game.deal_type)
    entries = msgspec.json.decode(
        msgspec.json.encode(match.entries), type=list[Entry[game.event_type]]
    )
    return Match(game, deal, entries)


def random_move(game, chance):
    """A move of the right shape, made without a look at the table."""
    return chance.choice(_random_moves(game))


@cache
def _random_moves(game):
    shape, chance = inspect.type_info(game.move_type), Random(0)
    return [msgspec.convert(_random(shape, chance), game.move_type) for _ in range(5000)]


def _random_choice(setting, chance):
    if isinstance(setting, AnyOf):
        return "".join(option for option in setting.options if chance.random() < 0.4) or OFF
    choices = list(setting.options)
    if number := setting.number:
        choices.append(str(chance.choice([number.least, number.usual])))
    return chance.choice(choices)


def _random(shape, chance):
    match shape:
        case inspect.UnionType():
            return _random(chance.choice(shape.types), chance)
        case inspect.StructType():
            fields = {field.encode_name: _random(field.type, chance) for field in shape.fields}
            return fields | ({shape.tag_field: shape.tag} if shape.tag_field else {})
        case inspect.TupleType():
            return [_random(item, chance) for item in shape.item_types]
        case inspect.CollectionType():
            return [_random(shape.item_type, chance) for _ in range(chance.randrange(4))]
        case inspect.LiteralType():
            return chance.choice(shape.values)
        case inspect.EnumType():
            return chance.choice(list(shape.cls)).value
        case inspect.IntType(ge=int() as least, le=int() as most):
            return chance.randint(least, most)
        case inspect.IntType():
            return chance.choice([chance.randrange(-1, 6), chance.randrange(-5, 120)])
        case inspect.StrType():
            return chance.choice(["", "x", "2", "x+x", "((", "1/0"])
        case inspect.BoolType():
            return chance.random() < 0.5
        case inspect.NoneType():
            return None
    raise NotImplementedError(shape)
