import pytest

from games.cards.card import Suit
from tests.games.eights.position import OTHER_HAND, eights


def test_a_card_of_the_top_cards_suit_can_be_played():
    match = eights(top="5♠ x", hand=["2♠ 1", "3♥ 2"]).play("2♠")
    assert (match.top, match.hand(), match.turn) == ("2♠ 1", ["3♥ 2"], 1)


def test_an_equivalent_card_turns_the_suit():
    match = eights(top="5♠ 2(x+1)", hand=["3♥ x+x+2", "4♦ 1"]).play("3♥")
    assert (match.view(1).news.kind, match.view(1).news.suit) == ("turned", Suit.HEARTS)
    assert match.play("J♠").fault(1) == "no-match"
    assert match.play("Q♥").top == "Q♥ 7"


def test_equal_rank_is_no_reason_to_play():
    assert eights(top="5♠ x", hand=["5♥ 2", "4♦ 1"]).play("5♥").top == "5♠ x"


def test_an_eight_goes_on_anything_and_names_a_suit():
    match = eights(top="5♠ x", hand=["8♥ 2", "4♦ 1"]).play("8♥", suit="♦")
    assert (match.top, match.view(1).pile.named) == ("8♥ 2", Suit.DIAMONDS)


def test_an_eight_must_name_a_suit_even_when_it_follows_suit():
    match = eights(top="5♠ x", hand=["8♠ 2", "4♦ 1"])
    with match.refuses("name-a-suit"):
        match.play("8♠")


def test_no_other_card_names_a_suit():
    assert eights(top="5♠ x", hand=["2♠ 1", "4♦ 1"]).play("2♠", suit="♦").view(1).pile.named is None


@pytest.mark.parametrize("answer", ["9♥ x", "4♣ 2x+2", "8♦ 1"])
def test_an_eight_is_answered_by_its_named_suit_its_expression_or_an_eight(answer):
    match = eights(top="8♠ 2(x+1)", named="♥", hand=[answer, "2♦ 2"])
    assert match.play(answer[:2], suit="♣").top == answer


def test_the_eights_own_suit_does_not_count_once_another_is_named():
    match = eights(top="8♠ 2(x+1)", named="♥", hand=["9♠ x", "2♦ 2"])
    assert match.play("9♠").fault() == "no-match"


def test_a_named_suit_holds_through_passes_until_a_card_is_played():
    match = eights(top="8♠ x", named="♥", hand=["9♦ 2x-x", "2♦ 2"]).give_up().give_up()
    assert match.view(0).pile.named == Suit.HEARTS
    assert match.play("9♦").view(0).pile.named is None


def test_play_goes_clockwise():
    match = eights(others=[OTHER_HAND] * 2)
    assert [match.give_up().turn for _ in range(3)] == [1, 2, 0]


@pytest.mark.parametrize("do", ["draw", "pass"])
def test_nobody_draws_or_passes_out_of_turn(do):
    match = eights(stock=[] if do == "pass" else ["2♣ 1"])
    with match.refuses("not-your-turn"):
        match.move(do, by=1)


def test_nobody_plays_out_of_turn():
    match = eights()
    with match.refuses("not-your-turn"):
        match.play("J♠", by=1)


@pytest.mark.parametrize("corner", ["J♠", "5♠", "2♣"], ids=["another's", "top", "in the stock"])
def test_only_a_card_in_the_hand_can_be_played(corner):
    match = eights()
    with match.refuses("not-your-card"):
        match.play(corner)


@pytest.mark.parametrize(
    ("penalty", "drawn", "turn"),
    [("none", [], 0), ("draw", ["6♣ 1"], 0), ("lose-turn", ["6♣ 1"], 1)],
)
def test_a_wrong_card_stays_in_the_hand_and_the_penalty_applies(penalty, drawn, turn):
    match = eights(top="5♠ x", hand=["3♥ 2"], stock=["6♣ 1", "7♣ 2"], penalty=penalty).play("3♥")
    assert (match.top, match.hand(), match.turn) == ("5♠ x", ["3♥ 2", *drawn], turn)


def test_a_wrong_play_costs_no_card_when_there_is_none_to_draw():
    assert eights(top="5♠ x", hand=["3♥ 2"], stock=[]).play("3♥").hand() == ["3♥ 2"]


def test_the_view_does_not_mark_which_cards_are_equivalent():
    alike, unlike = (eights(top=top, hand=["3♥ x+x"]).view(0) for top in ("5♠ 3x-x", "5♠ 3x-2x"))
    assert (alike.hand, alike.controls) == (unlike.hand, unlike.controls)


@pytest.mark.parametrize(("open_hands", "shown"), [("off", ()), ("on", OTHER_HAND)])
def test_hands_are_open_only_when_the_teacher_says_so(open_hands, shown):
    (other,) = eights(open_hands=open_hands).view(0).opponents
    assert (other.cards, tuple(map(str, other.open_hand))) == (3, shown)
