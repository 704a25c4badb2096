from games.engine.players import Player
from tests.fixed_decks import fixed_deck
from tests.games.nine_alike.position import nine_alike

DECK = fixed_deck("linear")
LEVELS = {form.text: form.level for value in DECK.values for form in value.forms}


def texts(table, seat):
    return [place.text for place in table.view(seat).hand]


def test_a_finished_hand_is_nine_forms_of_the_value_that_the_legend_prices():
    table = nine_alike("222222233", "333333322", deck="linear")
    table.take(0, table.offer(1, "22"), "33")
    two_points = table.view(0).legend[0]
    value = next(value for value in DECK.values if value.simplest == two_points.simplest)
    assert two_points.key == 2
    assert len(set(texts(table, 0))) == 9
    assert set(texts(table, 0)) <= {value.simplest, *(form.text for form in value.forms)}


def test_a_card_shows_no_rank_suit_or_value_until_the_hands_are_turned_up():
    table = nine_alike("222222222", "333333333", deck="linear")
    assert {(place.card, place.simplest) for place in table.view(0).hand} == {(None, "")}
    table.stop(0)
    assert {place.simplest for place in table.view(0).hand} == {table.view(0).legend[0].simplest}


def test_cards_arrive_at_their_receivers_level():
    players = [Player(level=1), Player(level=3)]
    table = nine_alike("222222222", "333333333", deck="linear", players=players)
    easy = sum(LEVELS.get(text, 0) for text in texts(table, 0))
    table.take(1, table.offer(0, "222222222"), "333333333")
    assert sum(LEVELS.get(text, 0) for text in texts(table, 1)) > easy


def test_a_mixed_offer_is_explained_to_its_pupil_alone_with_two_cards_that_differ():
    table = nine_alike(deck="linear")
    before = table.view(1)
    table.offer(0, "2223")
    usual, odd = table.view(0).feedback.pair
    assert (usual.text, odd.text) == (texts(table, 0)[0], texts(table, 0)[7])
    assert [usual.simplest, odd.simplest] == [worth.simplest for worth in before.legend[:2]]
    assert table.view(1) == before


def test_the_history_marks_two_or_more_alike_as_right_and_mixed_cards_as_wrong():
    table = nine_alike(deck="linear")
    table.offer(0, "3")
    table.offer(0, "23")
    table.take(1, table.offer(0, "33"), "44")
    table.stop(0)
    table.now = 3000
    table.take(0, table.offer(2, "22"), "44")
    table.stop(0)
    steps = table.history(0)
    assert [(step.detail.kind, step.right) for step in steps] == [
        ("offer", None), ("offer", False), ("offer", True), ("taken", None),
        ("stop", False), ("take", True), ("stop", True),
    ]  # fmt: skip
    assert steps[5].took == 3000
    assert [card.text for card in steps[5].detail.got] == texts(table, 0)[7:]


def test_plain_cards_that_are_alike_prove_no_maths():
    table = nine_alike()
    table.offer(0, "33")
    assert [step.right for step in table.history(0)] == [None]
