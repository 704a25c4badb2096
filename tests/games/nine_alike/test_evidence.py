"""What trading shows of a pupil's algebra. A hand's first card of a rank is its simplest form."""

from games.nine_alike import moves
from tests.games.nine_alike.position import nine_alike


def shown(table):
    return [(seat, found.right) for _, seat, found in table.match.evidence()]


def test_plain_cards_and_single_cards_show_nothing():
    plain, maths = nine_alike(), nine_alike(deck="linear")
    plain.offer(0, "222")
    plain.offer(0, "23")
    maths.offer(0, "3")
    assert shown(plain) == shown(maths) == []


def test_a_card_counts_once_however_often_it_is_offered():
    table = nine_alike(deck="linear")
    table.offer(0, "222")
    assert shown(table) == [(0, True)] * 2
    offer = table.offer(0, "2222")
    assert shown(table) == [(0, True)] * 3
    table.take(1, offer, "3333")
    assert shown(table) == [(0, True)] * 3 + [(1, True)] * 4


def test_a_mixed_offer_and_a_false_stop_are_diagnosed_for_that_pupil():
    table = nine_alike(deck="linear")
    table.offer(1, "334")
    table.do(1, moves.Stop())
    assert shown(table) == [(1, False)] * 2
    (diagnosis,) = table.view(1).feedback.diagnoses
    pair = table.view(1).feedback.pair
    assert (diagnosis.text, diagnosis.taken_for) in {
        (pair[0].text, pair[1].simplest),
        (pair[1].text, pair[0].simplest),
    }
    assert table.history(1)[-1].diagnoses == (diagnosis,)
    assert table.view(0).feedback is None


def test_a_replay_groups_the_hand():
    table = nine_alike()
    groups = table.match.game.chances(table.state, 2)
    assert ["".join(card.rank for card in group) for group in groups] == ["4444444", "22"]


def test_two_simplest_forms_offered_together_are_a_wrong_try_without_a_mistake():
    table = nine_alike("223333333", "322222223", deck="linear")
    table.offer(0, "23")
    ((_, _, found),) = table.match.evidence()
    simplest = set(table.state.values)
    assert {found.text, found.diagnosis.taken_for} == simplest
    assert (found.right, found.skills, found.diagnosis.mistake) == (False, (), None)


def test_neither_card_that_a_mixed_offer_worked_out_proves_anything_afterwards():
    table = nine_alike(deck="linear")
    first, *_, last = table.state.seats[1].hand
    table.offer_handles(1, (first.handle, last.handle))
    pair = {card.text for card in table.view(1).feedback.pair}
    table.offer(1, "3333333")
    table.offer(1, "44")
    right = {found.text for *_, found in table.match.evidence() if found.right}
    assert (len(right), right & pair) == (6, set())
