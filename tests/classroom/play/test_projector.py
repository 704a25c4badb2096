"""Nothing on the wall leads to names with results, by itself or by one tap."""

import re

import pytest
from django.urls import reverse

from classroom.play import lessons
from tests.classroom.conftest import PASSWORD
from tests.classroom.play.playing import table_of
from tests.played import play_and_store

POLL = {"HX-Request": "true"}


@pytest.fixture
def wall(lesson):
    return reverse("play:join", args=[lesson.pk])


def links_in(page):
    return re.findall(r'<a\s[^>]*href="(/[^"]*)"', page.text)


@pytest.mark.parametrize("has_ended", [False, True])
def test_no_page_or_link_names_a_pupil_but_the_top_three(lesson, pupils, client, wall, has_ended):
    play_and_store(table_of(lesson, pupils[:2]))
    if has_ended:
        lessons.end(lesson)
        assert client.get(wall, headers=POLL)["HX-Redirect"] == wall
        assert "The lesson is over" in client.get(wall).text
        following = lessons.repeat(lesson)
        assert reverse("play:join", args=[following.pk]) in links_in(client.get(wall))
    for path in (wall, reverse("play:discuss", args=[lesson.pk])):
        for link in [path, *links_in(client.get(path))]:
            shown = client.get(link)
            assert 'class="felt projector"' in shown.text, link
            assert not re.search("Åke|Sølvi", shown.text), link

    top = reverse("play:standings", args=[lesson.pk])
    assert top in links_in(client.get(f"{top}?covered"))
    assert re.search("Åke|Sølvi", client.get(top).text)


def test_signing_in_again_leads_back_to_the_wall(teacher, client, wall):
    client.logout()
    sign_in = client.get(wall, headers=POLL)["HX-Redirect"]
    assert client.post(sign_in, {"username": teacher.username, "password": PASSWORD}).url == wall


def test_a_message_for_the_teacher_stays_off_the_wall(lesson, pupils, client, wall):
    client.post(reverse("roster:new_code", args=[pupils[0].pk]))
    assert "new code" not in client.get(wall).text
    assert "new code" in client.get(reverse("roster:classes")).text
