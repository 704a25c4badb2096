import pytest
from django.urls import reverse

from classroom.play import lessons
from classroom.play.dealing import matches
from classroom.play.models import Match, Score
from games.engine.players import Strength
from tests.classroom.play.playing import store
from tests.tables import best_move, seat_a_class


@pytest.mark.parametrize("damaged", ["log", "deal"])
def test_a_damaged_match_stops_neither_the_dashboard_nor_the_end(damaged, teacher, as_teacher):
    match, _ = seat_a_class(2)
    lesson = match.table.lesson
    sound = matches.open_table(lesson.setup, [Strength.WEAK] * 2, lesson, 2)
    store(sound, best_move, token="")
    if damaged == "log":
        match.moves.create(number=0, table_ms=0, events_json="?", stored=match.started)
    else:
        Match.objects.filter(pk=match.pk).update(deal_json='{"dealer": 0}')
    browser = as_teacher(teacher)
    assert "Table 2" in browser.get(reverse("play:lesson", args=[lesson.pk])).text

    lessons.end_tables(lesson)
    assert not Match.objects.filter(ended=None).exists()
    assert {score.seat.match for score in Score.objects.all()} == {sound}
    for page in ("", "results/", "standings/", "discuss/"):
        assert browser.get(f"/lessons/{lesson.pk}/{page}").status_code == 200
