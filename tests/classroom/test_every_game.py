"""What the classroom asks of each game in the registry: its templates, settings and record."""

import csv
from itertools import islice
from random import Random

import pytest
from django.urls import reverse

from classroom.play.log import move_log
from classroom.play.models import Match
from games.engine.players import Strength
from games.engine.simulation import play_out
from games.registry import OWN_GAMES, TABLE_GAMES
from tests.tables import position_of

MOVES = 25


@pytest.fixture
def pupil(school_class):
    return school_class.students.earliest("pk")


@pytest.fixture(params=OWN_GAMES)
def played(request, pupil, as_pupil):
    """Begun as practice, and ended after a few moves."""
    browser = as_pupil(pupil)
    browser.post(reverse("practice:start"), {"game": request.param})
    match = Match.objects.get()
    assert browser.get(reverse("play:table", args=[match.pk])).status_code == 200
    stored, bots = position_of(match), [Strength.WEAK] * match.seats.count()
    for position in islice(play_out(position_of(match), bots, Random(1)), MOVES):
        entry = position.entries[-1]
        token = "pupil" if entry.seat == 0 else ""
        move_log.append([move_log.next_move(match.pk, stored, entry, token)])
        stored.append(entry)
    move_log.end(match)
    return match


def test_a_match_has_its_history_replay_and_exports(played, pupil, teacher, as_teacher):
    browser, seat = as_teacher(teacher), pupil.seats.get()

    def page(name, pk, **query):
        answer = browser.get(reverse(name, args=[pk]), query)
        assert answer.status_code == 200, (name, query)
        return answer

    assert page("reports:moves", seat.pk).context["history"].own
    for move in (0, 1, 2, MOVES // 2, MOVES + 1):
        page("reports:replay", seat.pk, move=move, hands="all" if move % 2 else "")
    page("reports:pupil", pupil.pk)
    page("privacy:export_pupil", pupil.pk)
    sheet = page("reports:pupil_export", pupil.pk, sheet="moves", format="csv").text
    deeds = [row["Move"] for row in csv.DictReader(sheet.splitlines(), delimiter=";")]
    assert deeds
    assert all(deed[0].isupper() for deed in deeds), "name them in reports/export/moves.py"


@pytest.mark.parametrize("game", TABLE_GAMES.values(), ids=list(TABLE_GAMES))
def test_a_lesson_can_be_set_up_with_each_preset(game, school_class, teacher, as_teacher):
    path = reverse("play:new_lesson", args=[school_class.pk])
    for preset in game.presets:
        form = as_teacher(teacher).get(path, {"game": game.id, "preset": preset}).context["form"]
        assert (form.game, form.preset) == (game, preset)
