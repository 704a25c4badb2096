from collections import Counter
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from games.cards.answer_key import OPERATIONS, answer_key
from games.cards.choices import choices_for
from games.cards.deck import Deck, Form, Value
from games.cards.sections import in_sections, ticks_for
from games.cards.verdict import check_deck
from games.engine.match import Match
from games.engine.model_pupil import ModelPupil
from games.engine.players import Player, Strength
from games.engine.simulation import simulate
from games.engine.thinking import think_out
from games.registry import OWN_GAMES
from tests.stocks import STOCK, WORKSHEET

EIGHTS, NINE_ALIKE, PRACTICE = (OWN_GAMES[name] for name in ("eights", "nine-alike", "practice"))
FORMS = {form.text: form for value in STOCK.values for form in value.forms}


def key_for(game, deck, players, seed=0, **rules):
    return game.answer_key(game.deal(game.choose(rules), deck, players, Random(seed)))


@pytest.mark.parametrize("game", OWN_GAMES.values(), ids=OWN_GAMES)
def test_only_forms_of_the_ticked_sections_are_in_a_match(game):
    key = key_for(game, in_sections(STOCK, ("minus",)), [Player()] * game.best_players)
    assert len(key.simplest) == 13
    assert {FORMS[text].section for text in key.values.keys() - set(key.simplest)} == {"minus"}


def test_ticks_are_kept_in_the_decks_order_and_all_of_them_are_none():
    assert ticks_for(STOCK, ["minus", "gone", "plus"]) == ("plus", "minus")
    assert ticks_for(STOCK, ["plus", "minus", "times"]) == ticks_for(STOCK, ["gone"]) == ()


def test_successive_matches_go_through_the_stock_before_a_value_comes_again():
    keys = [key_for(EIGHTS, STOCK, [Player(draw=number)] * 2) for number in range(6)]
    assert len({value for key in keys for value in key.simplest}) == 6 * 13


def test_every_form_of_a_large_value_is_dealt_in_time():
    many = Value("1", tuple(Form(f"{n + 1}-{n}", 1) for n in range(1, 16)))
    deck = replace(STOCK, values=(many, *STOCK.values[1:39]))
    keys = [key_for(EIGHTS, deck, [Player(draw=number)] * 2) for number in range(9)]
    assert {form.text for form in many.forms} <= {text for key in keys for text in key.values}


def test_a_value_is_taken_only_if_it_has_forms_for_every_level_at_the_table():
    lacking = [replace(value, forms=value.forms[3:]) for value in STOCK.values[40:]]
    deck = replace(STOCK, values=(*STOCK.values[:40], *lacking))
    for number in range(5):
        players = [Player(level=0, draw=number), Player(level=3)]
        key = key_for(EIGHTS, deck, players, show_work="off")
        assert set(key.simplest).isdisjoint(value.simplest for value in lacking)


def share_of_dealt_hands_that_combine(**rules):
    holding = []
    for seed in range(60):
        deal = EIGHTS.deal(EIGHTS.choose(rules, "classic"), STOCK, [Player()] * 4, Random(seed))
        number = [int(deal.key.simplify(card.text)) for card in deal.cards]
        for hand in deal.hands:
            pairs = [(number[a], number[b]) for a in hand for b in hand if a != b]
            top = number[deal.top]
            holding.append(
                any(top in (a + b, a - b, a * b) or (b and a == b * top) for a, b in pairs)
            )
    return sum(holding) / len(holding)


def test_values_combine_when_that_rule_is_on_and_only_then():
    assert share_of_dealt_hands_that_combine(combinations="".join(OPERATIONS)) >= 0.7
    assert share_of_dealt_hands_that_combine() < 0.5


def test_a_stock_and_a_worksheet_are_ready_to_play():
    assert check_deck(STOCK, with_exposing=False).problems == ()
    assert check_deck(WORKSHEET).playable
    assert not check_deck(replace(WORKSHEET, values=WORKSHEET.values[:1])).playable


def test_a_worksheets_values_are_repeated_evenly_to_make_52_cards():
    pack = EIGHTS.paper_pack(WORKSHEET, "mixed", 4, Random(1))
    assert len({(card.suit, card.rank) for card in pack.cards}) == 52
    assert sorted(len(answer.cards) for answer in pack.answers) == [8, 8, 8, 8, 8, 12]
    for answer, value in zip(pack.answers, WORKSHEET.values, strict=True):
        assert {card.text for card in answer.cards} == {value.simplest, value.forms[0].text}


@pytest.mark.parametrize("values", [2, 6])
@pytest.mark.parametrize("game", [EIGHTS, PRACTICE], ids=["eights", "practice"])
def test_a_worksheet_leaves_nobody_without_work_and_counts_each_exercise_once(game, values):
    deck, chance = replace(WORKSHEET, values=WORKSHEET.values[:values]), Random(values)
    seats = range(game.best_players)
    match = Match(game, game.deal(game.choose({}), deck, [Player() for _ in seats], chance))
    for _ in islice(think_out(match, [ModelPupil(right=0.7) for _ in seats], chance), 3000):
        assert game is PRACTICE or match.result or all(match.view(seat).tasks for seat in seats)
    assert match.result
    tries = Counter((seat, found.text) for _move, seat, found in match.evidence() if found.answer)
    assert set(tries.values()) == {1}


@pytest.mark.parametrize("preset", ["lesson", "classic"])
def test_in_nine_alike_with_more_players_than_values_equal_cards_are_alike(preset):
    deck = replace(WORKSHEET, values=WORKSHEET.values[:3])
    chosen = NINE_ALIKE.choose({"target": "20"}, preset)
    record = next(simulate(NINE_ALIKE, chosen, deck, [Strength.STRONG] * 5, Random(1)))
    key = answer_key(deck, {value.forms[0].text for value in deck.values})
    assert record["ending"] == "target"
    for played in record["rounds"]:
        cards = Counter((c["rank"], key.simplify(c["text"])) for h in played["hands"] for c in h)
        assert sorted(cards.values()) == [9, 18, 18]
    assert len(NINE_ALIKE.paper_pack(deck, "mixed", 5, Random(1)).cards) == 45


def test_a_card_has_four_different_choices_or_none():
    deck = Deck("", "", (Value("-x+3", (Form("2x-3(x-1)", 1),)), Value("2", (Form("1+1", 1),))))
    for values in (deck.values, WORKSHEET.values):
        key = answer_key(replace(deck, values=values), {value.forms[0].text for value in values})
        offered = [choices_for(value.forms[0].text, key, Random(1)) for value in values]
        assert any(offered)
        for value, choices in zip(values, offered, strict=True):
            assert not choices or (len(set(choices)) == 4 and value.simplest in choices)
