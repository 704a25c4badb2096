"""Series and scores as version 0.1.0 stored them."""

import pytest
from django.core.management import call_command

from classroom.play.models import Match, Score, Seat
from classroom.storage import copying
from tests.released.folders import copy_of_first, run_sql

# Match 1 gave 2, 1 and 0 points, and match 2 is under way. In match 3 nobody scored, and in
# match 5 nobody moved.
AS_A_SERIES = """
    UPDATE play_setup SET chosen = json_set(chosen, '$.target', '6') WHERE game_id = 'eights';
    UPDATE play_match SET table_id = 1, number = 2 WHERE id = 2;
    UPDATE play_score SET place = 1, points = 0
        WHERE seat_id IN (SELECT id FROM play_seat WHERE match_id = 3);
    UPDATE play_move SET seat = NULL WHERE match_id = 5;
"""


@pytest.mark.sqlite
def test_a_series_under_way_keeps_its_totals(tmp_path, django_db_blocker):
    data = copy_of_first(tmp_path / "data")
    run_sql(data, AS_A_SERIES)
    with (
        django_db_blocker.unblock(),
        copying.connected(copying.scratch_sqlite(data / "kortlek.sqlite3")),
    ):
        call_command("migrate", verbosity=0)
        totals = Seat.objects.filter(match__in=[1, 2]).order_by("match_id", "number")
        assert list(totals.values_list("total", "kept")) == [(2, 2), (1, 1), (0, 0)] * 2
        assert list(Match.objects.filter(plays_on=True).values_list("pk", flat=True)) == [1]
        assert not Seat.objects.filter(match__gt=2).exclude(total=None).exists()
        scores = Score.objects.order_by("seat_id").values_list("seat__match", "place")
        assert list(scores) == [(1, 1), (1, 2), (1, 3), *[(3, None)] * 3]
