"""A seat's moves, the filtered list and the replay."""

import re
from random import Random

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.play.dealing import matches
from classroom.play.log import move_log
from classroom.play.log.learning import Histories
from classroom.play.models import Evidence
from games.engine.model_pupil import ModelPupil
from tests.markup import on_one_line
from tests.played import play_and_store
from tests.tables import position_of, seat_a_class, wrong_answer

CARD = re.compile(r'<b class="(\w+)">\s*(\w+)<')


@pytest.fixture
def table(teacher):
    match, pupils = seat_a_class(3, level="2")
    played = play_and_store(match, ModelPupil(error=0.2))
    return match, played, pupils


def url(name, pk=None):
    return reverse(f"reports:{name}", args=[pk] if pk else [])


def rows(page):
    return page.text.count('class="badge good"'), page.text.count('class="badge bad"')


def test_only_the_pupil_and_their_teachers_reach_the_moves(
    table, teacher, other_teacher, as_teacher, as_pupil, client
):
    match, _, (own, classmate, _) = table
    seat, school_class = match.seats.first(), own.classes.get()
    readers = [as_teacher(teacher), as_pupil(own), as_pupil(classmate), as_teacher(other_teacher)]
    expected = {
        url("moves", seat.pk): [200, 200, 404, 404, 302],
        url("replay", seat.pk): [200, 200, 404, 404, 302],
        url("record", match.pk): [200, 302, 302, 404, 302],
        url("pupil_moves", own.pk): [200, 302, 302, 404, 302],
        url("class_moves", school_class.pk): [200, 302, 302, 404, 302],
        url("own_moves"): [302, 200, 200, 302, 302],
    }
    found = {path: [r.get(path).status_code for r in [*readers, client]] for path in expected}
    assert found == expected
    school_class.teachers.add(other_teacher)
    assert readers[-1].get(url("replay", seat.pk)).status_code == 200


def test_a_pupil_is_fetched_from_any_page_of_their_own(table, teacher, as_pupil, as_teacher):
    match, _, pupils = table
    seat, browser = match.seats.first(), as_pupil(pupils[0])
    lookout = 'hx-get="/home/" hx-trigger="every'
    of_a_match = [url("moves", seat.pk), url("replay", seat.pk)]
    for path in [url("own"), url("own_matches"), url("own_moves"), *of_a_match]:
        assert lookout in on_one_line(browser.get(path).text), path
    for path in of_a_match:
        assert lookout not in on_one_line(as_teacher(teacher).get(path).text), path


def test_a_match_under_way_is_closed_to_its_pupils_and_has_no_record(teacher, as_teacher, as_pupil):
    match, pupils = seat_a_class(2)
    seat = match.seats.first()
    assert as_pupil(pupils[0]).get(url("moves", seat.pk)).status_code == 404
    assert as_pupil(pupils[0]).get(url("replay", seat.pk)).status_code == 404
    assert as_teacher(teacher).get(url("replay", seat.pk)).status_code == 200
    assert as_teacher(teacher).get(url("record", match.pk)).status_code == 404


def test_the_history_and_its_filters_agree_with_the_record(table, teacher, as_teacher):
    match, _, pupils = table
    browser = as_teacher(teacher)
    own = [m for m in browser.get(url("record", match.pk)).json()["moves"] if m["seat"] == 0]
    right, wrong = (sum(move.get("right") is verdict for move in own) for verdict in (True, False))
    assert rows(browser.get(url("moves", match.seats.first().pk))) == (right, wrong)

    today = timezone.localdate(match.started)
    for query, expected in [
        ({}, (right, wrong)),
        ({"outcome": "wrong"}, (0, wrong)),
        ({"game": "eights", "from": today, "to": today, "outcome": "right"}, (right, 0)),
        ({"game": "nine-alike"}, (0, 0)),
        ({"to": "2020-01-01"}, (0, 0)),
    ]:
        assert rows(browser.get(url("pupil_moves", pupils[0].pk), query)) == expected, query


def test_tries_are_filtered_by_skill_and_mistake(table, teacher, as_teacher):
    _, played, pupils = table
    tries = [found for *_, found in played.evidence()]
    mistake = next(
        found.diagnosis.mistake for found in tries if not found.right and found.diagnosis.mistake
    )
    for query, keeps in [
        ({"tries": 1}, lambda found: True),
        ({"skill": "like-terms"}, lambda found: "like-terms" in found.skills),
        (
            {"mistake": mistake},
            lambda found: found.diagnosis and found.diagnosis.mistake == mistake,
        ),
        ({"text": tries[0].text}, lambda found: found.text == tries[0].text),
    ]:
        page = as_teacher(teacher).get(url("class_moves", pupils[0].classes.get().pk), query)
        assert page.context["page"].paginator.count == sum(bool(keeps(found)) for found in tries)


def test_a_filter_that_cannot_be_read_says_so(table, teacher, as_teacher):
    page = as_teacher(teacher).get(url("pupil_moves", table[2][0].pk), {"from": "yesterday"})
    assert "Enter a valid date" in page.text


def test_a_pupils_replay_shows_no_other_hand_and_no_others_wrong_answer(table, as_pupil):
    match, played, pupils = table
    browser, path = as_pupil(pupils[0]), url("replay", match.seats.first().pk)
    others_wrong = [
        step.move for seat in (1, 2) for step in played.history(seat) if step.right is False
    ]
    pages = [browser.get(path, {"move": number, "hands": "all"}) for number in others_wrong[:8]]
    of_others = [page for page in pages if page.context["shown"].mover in (1, 2)]
    for page in of_others:
        shown = page.context["shown"]
        state = next(state for index, _, state, _ in played.walk() if index == shown.number)
        hand = {(card.suit, card.rank) for card in state.seats[0].hand}
        top = shown.after.pile.top
        assert set(CARD.findall(page.text)) - {(top.suit, top.rank)} == hand
        assert rows(page) == (0, 0)
    assert of_others


def test_a_replay_passes_over_the_others_answers(teacher, as_teacher):
    match, _ = seat_a_class(2, show_work="type")
    for seat in (1, 1, 0):
        store(match, seat, wrong_answer(position_of(match), seat), f"pupil-{match.moves.count()}")
    browser, path = as_teacher(teacher), url("replay", match.seats.first().pk)
    shown = browser.get(path).context["shown"]
    assert (shown.number, shown.moves) == (2, 1)
    assert browser.get(path, {"hands": "all"}).context["shown"].moves == 3


def test_the_teacher_opens_all_hands_and_jumps_between_wrong_plays(table, teacher, as_teacher):
    match, played, _ = table
    browser, path = as_teacher(teacher), url("replay", match.seats.first().pk)
    assert len(set(CARD.findall(browser.get(path, {"hands": "all"}).text))) >= 21

    wrong = sorted(s.move for seat in range(3) for s in played.history(seat) if s.right is False)
    page = browser.get(path, {"hands": "all", "move": wrong[1]})
    assert (page.context["shown"].wrong_before, page.context["shown"].wrong_after) == (
        wrong[0],
        wrong[2],
    )
    assert rows(page) == (0, 1)
    assert "The end" in browser.get(path, {"move": 10**8}).text
    assert "Move 1 of" in browser.get(path, {"move": "-x"}).text


def test_a_finished_match_fits_the_next_hands(teacher):
    match, pupils = seat_a_class(2, show_work="type")
    for _ in range(3):
        play_and_store(match, ModelPupil(error=0))
        match = matches.open_table(match.table.setup, pupils)
    assert Histories().player(pupils[0]).mastery["like-terms"] > 0.9
    deal, deck = match.deal, match.table.setup.deck
    levels = {form.text: form.level for value in deck.values for form in value.forms}
    assert {levels[card.text] for card in deal.cards if card.text in levels} == {1}
    assert {levels[text] for text in deal.fitted[0].values()} <= {2, 3}
    assert len(deal.fitted[0]) == 39


def test_a_bots_moves_in_a_pupils_seat_are_no_evidence(teacher):
    match, _ = seat_a_class(2)
    assert list(play_and_store(match, token="").evidence())
    assert not Evidence.objects.exists()


def store(match, seat, move, token):
    """At the table time 0."""
    position = position_of(match)
    entry = position.decide(seat, position.read_move(move), 0, Random(0))
    move_log.append([move_log.next_move(match.pk, position, entry, token)])


def test_a_stand_ins_move_is_told_from_the_pupils_at_the_same_table_time(teacher, as_teacher):
    match, _ = seat_a_class(2)
    seat = match.seats.get(number=position_of(match).state.turn)
    for token in ("", "pupil"):
        store(match, seat.number, {"do": "draw"}, token)
    page = as_teacher(teacher).get(url("moves", seat.pk))
    assert [step.move for step in page.context["history"].own] == [1]
    assert page.text.count("By a bot") == 1


def test_the_replay_says_who_called_start(teacher, as_teacher):
    match, _ = seat_a_class(2, game="nine-alike", preset="classic")
    store(match, match.deal.dealer, {"do": "start"}, "pupil")
    page = as_teacher(teacher).get(url("replay", match.seats.first().pk))
    assert f"<bdi>{['Åke', 'Sølvi'][match.deal.dealer]}</bdi> calls START" in page.text
