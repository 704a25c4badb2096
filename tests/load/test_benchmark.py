"""The benchmark's own workings, at a size that says nothing of speed."""

import asyncio

import pytest

from classroom.play.models import Match, Move
from tests.load import runs, school, targets
from tests.load.table import Told, moves_lost
from tests.played import play_and_store
from tests.tables import seat_a_class

SMALL = runs.Load(pupils=8, every=0.2, seconds=0.5, past_matches=1)


def test_both_games_are_played_beside_the_floor(transactional_db, monkeypatch):
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
    monkeypatch.setattr(school, "CLASS_SIZE", 4)
    floor, kortlek = asyncio.run(runs.side_by_side(SMALL))
    for figures in floor, kortlek:
        assert min(figures[name] for name in ("cpu_ms_per_move", "p99_ms", "rss_mib")) > 0
    assert kortlek["moves_lost"] == 0
    assert 0 < kortlek["answers_wrong"] < kortlek["answers"] / 2
    assert kortlek["bytes_per_seat"]["most"] < kortlek["bytes_per_seat_unpacked"]["most"]
    played = Match.objects.filter(moves__token__startswith="bench-")
    assert set(played.values_list("table__setup__game_id", flat=True)) == {"eights", "nine-alike"}
    lines = targets.lines_of({"floor": floor, "kortlek": kortlek | {"pupils": 8, "database": ""}})
    assert list(lines)[-1].split() == ["Moves", "lost", "0", "0", "met"]


@pytest.mark.django_db
def test_a_move_that_was_told_and_is_not_in_the_log_counts_as_lost():
    match, _pupils = seat_a_class(2)
    play_and_store(match, token="")
    Move.objects.filter(number=0).update(token="bench-0")
    told = Told({(match.pk, 0): "bench-0"})
    assert moves_lost(told) == 0
    told.accepted[match.pk, 1] = "bench-1"
    assert moves_lost(told) == 1
