"""Which matches count as played and won."""

import pytest

from classroom.play import lessons
from classroom.play.dealing import matches
from classroom.play.log import move_log
from classroom.reports.progress.pupil_report import pupil_reports
from games.registry import TABLE_GAMES
from tests.played import play_and_store
from tests.tables import seat_a_class, setup_for


def test_a_bots_moves_win_a_match_and_show_no_skill(school_class):
    pupils = list(school_class.students.all()[:2])
    play_and_store(
        matches.open_table(lessons.start(school_class, setup_for(), 4).setup, pupils), token=""
    )
    reports = pupil_reports(pupils)
    assert sum(report.scores[0].won for report in reports) == 1
    assert [report.progress.total.tries for report in reports] == [0, 0]


@pytest.mark.parametrize("game", TABLE_GAMES)
def test_a_match_that_nobody_moved_in_is_neither_played_nor_won(game, teacher):
    match, pupils = seat_a_class(2, game=game)
    move_log.end(match)
    assert [report.scores for report in pupil_reports(pupils)] == [[], []]
