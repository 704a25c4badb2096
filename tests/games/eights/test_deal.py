from collections import Counter
from random import Random

import pytest

from games.cards.card import RANKS, Suit
from games.eights import EIGHTS
from games.engine.match import Match
from games.engine.players import Player
from tests.fixed_decks import fixed_deck
from tests.games.eights.position import Position

DECK = fixed_deck("linear")
FOUR_PLAYERS = [Player()] * 4
LEVEL_OF = {form.text: form.level for value in DECK.values for form in value.forms}
VALUE_OF = {
    text: value.simplest
    for value in DECK.values
    for text in (value.simplest, *(form.text for form in value.forms))
}


def dealt(seed, players=FOUR_PLAYERS, **variants):
    return EIGHTS.deal(EIGHTS.choose(variants, "classic"), DECK, players, Random(seed))


@pytest.fixture(scope="module")
def deals():
    return [dealt(seed) for seed in range(200)]


def levels(cards):
    return {LEVEL_OF[card.text] for card in cards if card.text in LEVEL_OF}


def test_there_are_52_cards_with_each_rank_and_each_value_once_in_every_suit(deals):
    for deal in deals:
        assert Counter((c.suit, c.rank) for c in deal.cards) == Counter(
            (suit, rank) for suit in Suit for rank in RANKS
        )
        assert len({(card.suit, VALUE_OF[card.text]) for card in deal.cards}) == 52


def test_a_value_has_one_simplest_form_and_three_different_others(deals):
    for deal in deals:
        texts = {card.text for card in deal.cards}
        assert len(texts) == 52
        assert texts >= {value.simplest for value in DECK.values}


def test_the_four_cards_of_a_rank_have_different_values(deals):
    for deal in deals:
        assert len({(card.rank, VALUE_OF[card.text]) for card in deal.cards}) == 52


def test_the_simplest_forms_are_spread_over_the_suits(deals):
    for deal in deals:
        suits = Counter(card.suit for card in deal.cards if VALUE_OF[card.text] == card.text)
        assert sorted(suits.values()) == [3, 3, 3, 4]


def test_neither_rank_nor_handle_tells_the_value(deals):
    cards = [card for deal in deals for card in deal.cards]
    assert len({(card.rank, VALUE_OF[card.text]) for card in cards}) == 13 * 13
    assert len({(card.handle, VALUE_OF[card.text]) for card in cards}) == 52 * 13


def test_the_pile_never_starts_with_an_eight_and_no_card_is_lost_by_that(deals):
    for deal in deals:
        assert Match(EIGHTS, deal).view(0).pile.top.rank != "8"
        assert sorted([*sum(deal.hands, ()), deal.top, *deal.stock]) == list(range(52))


def test_the_dealer_is_drawn_by_lot_and_the_next_player_begins(deals):
    starts = {(deal.dealer, Match(EIGHTS, deal).view(0).status.turn) for deal in deals}
    assert starts == {(0, 1), (1, 2), (2, 3), (3, 0)}


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_everyone_gets_seven_cards(count):
    match = Position(EIGHTS, dealt(0, [Player()] * count))
    assert [len(match.hand(seat)) for seat in range(count)] == [7] * count
    assert match.view(0).stock == 52 - 7 * count - 1


@pytest.mark.parametrize(
    ("level", "found"), [("1", {1}), ("2", {2}), ("3", {3}), ("mixed", {1, 2, 3})]
)
def test_the_cards_are_at_the_tables_level(level, found):
    assert levels(dealt(0, level=level).cards) == found


def test_a_pupil_is_dealt_and_draws_cards_at_their_own_level():
    match = Position(EIGHTS, dealt(0, [Player(level=3), Player()], level="1"))
    for _ in range(6):
        match.give_up()
    assert [levels(held.card for held in match.view(seat).hand) for seat in (0, 1)] == [{3}, {1}]


def test_a_pupils_level_changes_no_cards_suit_rank_or_value():
    deal = dealt(0, [Player(level=3), Player()], level="1")
    for card in deal.cards:
        own = deal.card(card.handle, 0)
        assert (own.suit, own.rank, VALUE_OF[own.text]) == (
            card.suit,
            card.rank,
            VALUE_OF[card.text],
        )


@pytest.mark.parametrize(("level", "way"), [(3, "choose"), (0, "type")])
def test_a_card_to_simplify_has_four_choices_with_the_right_one_anywhere(level, way):
    places = set()
    for seed in range(5):
        match = Match(EIGHTS, dealt(seed, [Player(level=level), Player()], show_work=way))
        for task in (task for task in match.view(0).tasks if task.place == "hand"):
            assert len(set(task.choices)) == 4
            places.add(task.choices.index(VALUE_OF[task.text]))
        assert {bool(task.choices) for task in match.view(1).tasks} == {way == "choose"}
    assert places == {0, 1, 2, 3}
