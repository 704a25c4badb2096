from random import Random, SystemRandom

from msgspec.structs import replace

from games.cards.deck import STARTER
from games.cards.deck_file import read_deck, write_deck
from games.engine.dealing import Forms
from games.engine.players import Player
from games.registry import GAMES
from tests.fixed_decks import fixed_deck

DECK = fixed_deck("linear")
LEVEL_OF = {form.text: form.level for value in DECK.values for form in value.forms}
WITHOUT_STARTERS = replace(
    DECK,
    values=tuple(replace(v, forms=tuple(f for f in v.forms if f.level)) for v in DECK.values),
)


def levels_dealt(deck, level, count, player=None):
    dealt = Forms(deck, {"level": level}, SystemRandom()).dealt_to(player or Player(), count)
    assert all(len(set(texts)) == count for texts in dealt)
    return {LEVEL_OF[text] for texts in dealt for text in texts[1:]}


def test_classic_deals_as_if_there_were_no_starters():
    for game in (GAMES["eights"], GAMES["nine-alike"]):
        chosen = game.choose({}, "classic")
        one, other = (
            game.deal(chosen, deck, [Player()] * 4, Random(1)) for deck in (DECK, WITHOUT_STARTERS)
        )
        assert one == other


def test_the_starter_level_fills_a_hand_of_nine_for_a_table_or_a_pupil():
    assert levels_dealt(DECK, "0", 9) == {STARTER}
    assert levels_dealt(DECK, "3", 9, Player(level=STARTER)) == {STARTER}


def test_a_deck_without_starters_plays_level_1():
    assert levels_dealt(WITHOUT_STARTERS, "0", 4) == {1}


def test_only_a_deck_with_starters_needs_format_2():
    assert write_deck(DECK).startswith("format: 2\n")
    assert write_deck(WITHOUT_STARTERS).startswith("format: 1\n")
    assert read_deck(write_deck(DECK), DECK.id) == DECK
