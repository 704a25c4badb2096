import pytest

from tests.games.eights.position import eights


@pytest.mark.parametrize(
    ("left", "op", "right", "top"),
    [
        ("x", "+", "2x-x", "2x"),
        ("3x", "-", "x", "x+x"),
        ("2", "*", "x+1", "2x+2"),
        ("x*x", "/", "x", "x"),
    ],
)
def test_two_cards_that_make_the_top_card_both_leave_the_hand(left, op, right, top):
    match = eights(f"5♠ {top}", [f"2♥ {left}", f"3♦ {right}", "4♦ 7"], combinations=op)
    assert match.combine(f"2♥ {op} 3♦").hand() == ["4♦ 7"]
    news = match.view(1).news
    assert (match.turn, news.op, [card.text for card in news.cards]) == (1, op, [left, right])


@pytest.mark.parametrize(("top", "shown"), [(0, "2♥ x"), (1, "3♦ 1")])
def test_the_player_chooses_which_lies_on_top(top, shown):
    match = eights("5♠ x+1", ["2♥ x", "3♦ 1", "4♦ 7"], combinations="all")
    assert match.combine("2♥ + 3♦", top=top).top == shown


@pytest.mark.parametrize(("top", "op"), [("-x", "-"), ("1/2", "/")])
def test_either_card_may_come_first_but_the_order_given_is_judged(top, op):
    match = eights(f"5♠ {top}", ["2♥ 2x", "3♦ x", "4♦ 7"], combinations="all", penalty="none")
    assert match.combine(f"2♥ {op} 3♦").fault() == "combination"
    assert match.combine(f"3♦ {op} 2♥").hand() == ["4♦ 7"]


def test_a_card_is_one_whole_in_a_combination():
    match = eights("5♠ x+1", ["2♥ 2x+2", "3♦ x+1", "4♦ 7"], combinations="-")
    assert match.combine("2♥ - 3♦").hand() == ["4♦ 7"]


@pytest.mark.parametrize(("left", "top"), [("x", "x"), ("0", "0"), ("0", "1")])
def test_division_by_a_card_worth_zero_is_a_wrong_play(left, top):
    match = eights(f"5♠ {top}", [f"2♥ {left}", "3♦ x-x"], combinations="all").combine("2♥ / 3♦")
    assert (match.fault(), len(match.hand())) == ("zero", 3)


def test_zero_can_be_divided():
    assert eights("5♠ 0", ["2♥ x-x", "3♦ x"], combinations="/").combine("2♥ / 3♦").hand() == []


def test_an_eight_in_a_combination_counts_as_its_expression_and_names_no_suit():
    match = eights("5♠ x+1", ["8♥ x", "3♦ 1", "4♦ 7"], combinations="all")
    assert match.combine("8♥ + 4♦").fault() == "combination"
    assert match.combine("8♥ + 3♦").view(1).pile.named is None
    assert match.play("Q♥").top == "Q♥ 7"


def test_following_suit_does_not_save_a_wrong_combination():
    match = eights("5♠ x", ["2♠ 1", "3♠ 2"], combinations="all")
    assert match.combine("2♠ + 3♠").fault() == "combination"


def test_a_combination_can_answer_an_eight():
    match = eights("8♠ x+1", ["2♦ x", "3♦ 1", "4♦ 7"], named="♥", combinations="+")
    assert (match.combine("2♦ + 3♦").top, match.view(0).pile.named) == ("2♦ x", None)


@pytest.mark.parametrize("allowed", ["off", "-*/"])
def test_only_the_tables_operations_are_used(allowed):
    match = eights("5♠ x+1", ["2♥ x", "3♦ 1"], combinations=allowed)
    with match.refuses("operation"):
        match.combine("2♥ + 3♦")


def test_a_card_does_not_combine_with_itself():
    match = eights("5♠ 2x", ["2♥ x", "3♦ 1"], combinations="+")
    with match.refuses("not-your-card"):
        match.combine("2♥ + 2♥")
