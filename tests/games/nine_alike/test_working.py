"""A table at which cards are worked out. A hand's first card of a rank is its simplest form."""

from random import Random

import pytest

from games.engine.match import Match
from games.engine.model_pupil import ModelPupil
from games.engine.players import Player
from games.engine.simulation import play_as
from games.engine.working import Solve
from games.nine_alike import NINE_ALIKE, moves
from games.nine_alike.marks import Marks
from games.nine_alike.piles import marks_of
from tests.fixed_decks import fixed_deck
from tests.games.nine_alike.position import Table, nine_alike, refused
from tests.games.nine_alike.record_referee import check_record

DECK = fixed_deck("linear")
LEVELS = {form.text: form.level for value in DECK.values for form in value.forms}


def lesson(*hands, ready=(), **rules):
    rules = {"sorting_time": "work", "level": 2, "target": 99} | rules
    table = nine_alike(*hands, deck="linear", started=False, **rules)
    for seat in ready:
        table.work_out(seat)
    return table


def piles(table, seat):
    return [len(pile.cards) for pile in table.view(seat).piles]


def test_a_card_lies_in_its_pile_once_it_is_answered_rightly():
    table = lesson()
    assert (piles(table, 0), len(table.view(0).unworked)) == ([1, 1, 0], 7)
    others = table.view(1)
    table.answer(0, "77")
    assert piles(table, 0) == [1, 1, 0]
    table.answer(0)
    assert (piles(table, 0), len(table.view(0).unworked)) == ([2, 1, 0], 6)
    assert table.view(1) == others


def test_after_the_steps_a_card_waits_for_a_similar_one_that_gives_no_point():
    table = lesson()
    table.answer(0, "77")
    table.answer(0, "78")
    card, task = table.view(0).unworked[0], table.view(0).tasks[0]
    assert (card.awaits_similar, card.task) == (True, task.key)
    with refused("not-open"):
        table.do(0, Solve(1, table.state.values[0]))
    assert not table.match.deal.key.alike(task.text, card.text)
    table.answer(0)
    assert piles(table, 0) == [2, 1, 0]
    assert table.state.seats[0].marks == Marks((0,))


def test_trading_starts_when_most_are_ready_and_they_get_more_cards_meanwhile():
    table = lesson(ready=[0])
    assert [other.is_ready for other in table.view(1).others] == [False, True]
    assert [task.place for task in table.view(0).tasks] == ["practice"]
    with refused("working"):
        table.do(0, moves.Start())
    table.work_out(1)
    assert table.state.phase == "trading"


def test_trading_starts_in_the_end_and_one_who_never_answered_is_soon_away():
    table = lesson("222222233", "333333322", ready=[0])
    table.expire()
    assert (table.state.phase, table.now) == ("trading", 60_000)
    table.answer(0)
    table.expire()
    assert ([seat.is_away for seat in table.state.seats], table.now) == ([False, True], 120_000)


def test_no_offer_or_stop_tells_whether_unworked_cards_are_alike():
    table = lesson("222222233", "333333322", "444444444", ready=[0, 1])
    with refused("not-worked"):
        table.offer(2, "44")
    with refused("not-worked"):
        table.take(2, table.offer(0, "33"), "44")
    with refused("not-worked"):
        table.stop(2)


def test_the_cards_of_a_swap_are_worked_out_as_one_new_card():
    table = lesson("222222233", "333333322", ready=[0, 1])
    met = set(table.state.seats[0].sheet.keys)
    table.take(1, table.offer(0, "33"), "22")
    (card,) = table.view(0).unworked
    assert (card.count, card.text in met, piles(table, 0)) == (2, False, [7, 0])
    table.answer(0)
    assert piles(table, 0) == [9, 0]


def test_every_round_deals_each_hand_four_alike_of_a_value_of_its_own_as_one_card():
    chance = Random(0)
    deal = NINE_ALIKE.deal(NINE_ALIKE.choose({}), DECK, [Player()] * 4, chance)
    table = Table(Match(NINE_ALIKE, deal), chance)
    for number in (1, 2):
        while table.state.round < number:
            table.expire()
        firsts = [table.view(seat).unworked[0] for seat in range(4)]
        assert [card.count for card in firsts] == [4] * 4
        assert {deal.key.simplify(card.text) for card in firsts} == set(table.state.values)
        for held in (held for seat in table.state.seats for held in seat.hand):
            assert deal.key.simplify(held.text) == table.state.values[held.rank]


def test_a_round_scores_right_answers_for_all_and_the_value_for_nine_alike():
    table = lesson("222222222", "333333344", "444444433", ready=[0, 1])
    table.answer(2)
    table.answer(2, "77")
    table.stop(0)
    assert (table.state.scored.marks, table.state.totals) == ((20, 20, 4), (22, 20, 4))
    assert [len(hand.groups) for hand in table.view(2).outcome.hands] == [1, 0, 0]


def test_the_teachers_end_keeps_the_points_for_answers_before_trading():
    table = lesson(ready=[0])
    table.match.append(table.match.end(0, table.chance))
    assert table.match.result.points == (20, 0, 0)


@pytest.mark.parametrize(
    ("tries", "points"),
    [
        ("+" * 30, 20),
        ("+-" * 30, 12),
        ("--" + "+" * 10, 14),
        ("-" + "+" * 40, 20),
        ("-" * 5 + ("+" * 9 + "-") * 2, 0),
    ],
)
def test_five_cards_count_and_only_a_long_run_wins_half_a_miss_back(tries, points):
    marks = Marks()
    for one in tries:
        marks = marks.after(one == "+")
    assert marks.points == points


def test_a_star_that_is_half_won_back_shows_its_points_and_fills_on():
    stars = [(star.points, star.quarters) for star in marks_of(Marks((4, 2, 0), run=3))]
    assert stars == [(4, 0), (2, 3), (0, 0), (0, 0), (0, 0)]


def test_an_answer_outlasts_stop_and_the_next_deal_and_counts_there():
    table = lesson("222222222", "333333344", "444444433", ready=[0, 1])
    first, second, *_ = table.view(2).tasks
    seen, key = len(table.match.entries), table.match.deal.key
    table.stop(0)
    table.do(2, Solve(first.key, key.simplify(first.text)), seen)
    table.expire()
    table.do(2, Solve(second.key, key.simplify(second.text)), seen)
    assert table.state.seats[2].marks.points == 8
    assert [move["do"] for move in table.match.record()["rounds"][1]["moves"]] == ["solve"] * 2


def test_each_round_has_other_values_on_cards_that_follow_the_results():
    players = [Player(level=3), Player(latest={"linear": ((2, True), (2, True), (2, False)) * 5})]
    table = lesson("222222222", "333333333", players=players, level="fitted", ready=[0])
    for _ in range(6):
        table.answer(1, "77")
        table.answer(1)
    table.work_out(1)
    before = table.state.values
    table.stop(0)
    table.expire()
    assert not set(before) & set(table.state.values)
    levels = [{LEVELS[card.text] for card in table.view(seat).unworked} for seat in (0, 1)]
    assert min(levels[0]) > 1 >= max(levels[1])


def test_a_starter_cannot_find_the_answer_by_looking_for_a_piles_label():
    table = lesson("222233344", "222334455", "223344555", "334445555", level=0)
    labels = {pile.simplest for pile in table.view(0).piles}
    assert {len(labels & set(task.choices)) for task in table.view(0).tasks} <= {3, 4}


def test_only_first_tries_are_evidence_and_trading_from_piles_is_none():
    table = lesson("222222233", "333333322")
    table.answer(0, "77")
    table.work_out(0)
    table.work_out(1)
    table.offer(0, "222")
    tries = [(found.kind, found.right) for _, seat, found in table.match.evidence() if seat == 0]
    assert tries == [("typed", False)] + [("typed", True)] * 6


def test_what_a_pupil_sees_is_the_same_whatever_the_others_hold_and_trade():
    def view_after(hands, one, other):
        table = lesson("222233344", *hands, ready=[1, 2])
        table.take(2, table.offer(1, one), other)
        return table.view(0)

    first = view_after(["222223333", "334444444"], "22", "44")
    assert first == view_after(["444444422", "333333222"], "44", "33")


def test_one_who_quickly_guesses_among_the_piles_labels_comes_last():
    class Guesser(ModelPupil):
        def answer(self, task, latest, key, chance):
            tried = task.hint and task.hint.taken_for
            return chance.choice([one for one in match.state.values if one != tried])

    chance, pupils = Random(0), [Guesser(think_ms=4000), *[ModelPupil(right=0.85)] * 3]
    match = Match(NINE_ALIKE, NINE_ALIKE.deal(NINE_ALIKE.choose({}), DECK, [Player()] * 4, chance))
    assert play_as(match, pupils, chance).result.places[0] == 4


def test_model_pupils_keep_a_worksheets_pace_and_all_score():
    seconds, chance = (4, 9, 9, 18), Random(0)
    deal = NINE_ALIKE.deal(NINE_ALIKE.choose({}), DECK, [Player()] * 4, chance)
    pupils = [ModelPupil(right=0.85, think_ms=1000 * own) for own in seconds]
    match = play_as(Match(NINE_ALIKE, deal), pupils, chance)
    record = match.record()
    check_record(record)
    solvers = [m["seat"] for one in record["rounds"] for m in one["moves"] if m["do"] == "solve"]
    for seat, own in enumerate(seconds):
        assert solvers.count(seat) / (match.last_at / 60_000) >= min(0.6 * 60 / own, 6)
    assert min(record["totals"]) > 0
    assert len(record["rounds"]) == 2
    assert match.last_at < 7 * 60_000
