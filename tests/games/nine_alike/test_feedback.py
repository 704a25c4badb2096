"""What a pupil is told of mixed cards, and for how long."""

import pytest

from games.nine_alike import moves
from tests.games.nine_alike.position import nine_alike, refused


@pytest.mark.parametrize(
    ("penalty", "has_offer", "told"),
    [("none", True, (0, False)), (5, False, (5, False)), (5, True, (5, True))],
)
def test_feedback_has_the_penalty_that_was_given(penalty, has_offer, told):
    table = nine_alike(penalty=penalty)
    if has_offer:
        table.offer(0, "33")
    table.stop(0)
    feedback = table.view(0).feedback
    assert (feedback.paused_seconds, feedback.lost_offer) == told


def test_dismissing_closes_only_the_feedback_that_was_seen_and_keeps_the_penalty():
    table = nine_alike(penalty=5)
    table.stop(0)
    table.stop(0)
    with refused("stale"):
        table.do(0, moves.Dismiss(), seen=2)
    table.do(0, moves.Dismiss(), seen=3)
    assert table.view(0).feedback is None
    with refused("paused"):
        table.offer(0, "33")
