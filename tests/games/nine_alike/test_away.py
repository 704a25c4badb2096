from games.engine.players import Player
from games.nine_alike import moves
from tests.games.nine_alike.position import nine_alike

PATIENT = Player(time_percent=None)


def with_seat_1_away():
    table = nine_alike("222222223", "333333332", players=[PATIENT, Player()])
    table.expire()
    return table


def test_the_table_offers_an_absent_players_cards_until_the_hoarded_one_is_free():
    table = with_seat_1_away()
    assert table.now == 60_000
    for _ in range(9):
        (absent,) = table.view(0).others
        assert (absent.is_away, absent.count) == (True, 1)
        table.take(0, absent.offer, "3")
    assert table.hand(0) == "222222222"
    assert "offer" not in {step.detail.kind for step in table.history(1)}


def test_a_player_who_comes_back_has_the_hand_again():
    table = with_seat_1_away()
    table.do(1, moves.Stay())
    (back,) = table.view(0).others
    assert (back.is_away, back.offer) == (False, None)


def test_a_sign_of_life_keeps_the_offer_and_restarts_the_wait():
    table = nine_alike("222222223", "333333332", players=[PATIENT, Player()])
    offer = table.offer(1, "2")
    table.now = 50_000
    table.do(1, moves.Stay())
    assert (table.view(0).others[0].offer, table.match.deadline) == (offer, 110_000)


def test_the_table_stands_in_from_the_start_of_the_next_round():
    table = nine_alike("222222222", "333333333", players=[PATIENT, Player()])
    table.expire()
    table.stop(0)
    table.expire()
    table.expire()
    assert (table.state.round, table.view(0).others[0].count) == (2, 1)


def test_maths_and_a_pupils_own_time_give_longer_to_think():
    players = [Player(time_percent=150)] * 3
    assert nine_alike(deck="linear", players=players).match.deadline == 180_000
