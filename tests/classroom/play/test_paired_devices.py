"""A tablet that runs the day's lessons. Its routes are walked in `tests/access`."""

import re
from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from django.core.management import call_command
from django.utils import timezone

from classroom.accounts import pairing
from classroom.live.authorization import authorize, recheck
from classroom.live.close_codes import CloseCode
from classroom.live.handshake import Handshake
from classroom.play import lessons
from classroom.play.dealing import matches
from classroom.play.models import Lesson
from tests.paired import pair_device, scan
from tests.tables import logged_in_at

POLL = {"HX-Request": "true"}


def link_on(laptop):
    return re.search(r">(http://[^<]+#[^<]+)</code>", laptop.post("/teacher/devices/").text)[1]


def set_clock(monkeypatch, moment):
    monkeypatch.setattr(timezone, "now", lambda: moment)


def test_the_laptops_newest_code_pairs_one_device(client, teacher):
    replaced, link = link_on(client), link_on(client)
    assert client.get("/teacher/devices/", headers=POLL).status_code == 204
    assert link.partition("#")[2] not in str(teacher.paired_devices.values())
    assert [logged_in_at(scan(one)) for one in (replaced, link, link)] == [None, teacher, None]
    assert client.get("/teacher/devices/", headers=POLL)["HX-Redirect"] == "/teacher/devices/"


def test_a_code_ends_with_age_and_with_the_password(teacher, monkeypatch):
    link = pairing.new_path(teacher)
    teacher.set_password("nio sorters bullar")
    teacher.save()
    assert logged_in_at(scan(link)) is None
    link = pairing.new_path(teacher)
    set_clock(monkeypatch, timezone.now() + timedelta(minutes=pairing.LINK_MINUTES))
    assert logged_in_at(scan(link)) is None


def test_the_command_prints_a_link_for_another_device(teacher, settings, capsys):
    settings.LISTEN_HOST = "192.0.2.1"
    call_command("pairing_link", "Ingrid", port=8123)
    link = capsys.readouterr().out.strip()
    assert link.startswith("http://192.0.2.1:8123/teacher/pair/#")
    assert logged_in_at(scan(link)) == teacher


def test_one_device_too_many_ends_the_oldest(teacher):
    tablets = [pair_device(teacher) for _ in range(pairing.MOST_DEVICES + 1)]
    assert [logged_in_at(one) for one in tablets] == [None, *[teacher] * pairing.MOST_DEVICES]


@pytest.mark.parametrize("ending", ["midnight", "the laptop", "a new password", "signing out"])
def test_its_pages_and_its_socket_end(ending, client, teacher, lesson, pupils, monkeypatch):
    teacher.time_zone = "Pacific/Auckland"
    teacher.save()
    tablet, match = pair_device(teacher), matches.open_table(lesson.setup, pupils[:2], lesson)
    route = {"seat_id": match.seats.first().pk}
    socket = authorize(Handshake(tablet.session.session_key, True, False, "en", route, None))
    there = timezone.now().astimezone(ZoneInfo(teacher.time_zone))
    set_clock(monkeypatch, there.replace(hour=23, minute=59, second=59, microsecond=0))
    page = f"/lessons/{lesson.pk}/"
    assert (tablet.get(page).status_code, recheck([socket])) == (200, [None])

    if ending == "midnight":
        set_clock(monkeypatch, timezone.now() + timedelta(seconds=1))
    elif ending == "the laptop":
        client.post(
            re.search(r"/teacher/devices/\d+/sign-out/", client.get("/teacher/devices/").text)[0]
        )
    elif ending == "a new password":
        teacher.set_password("nio sorters bullar")
        teacher.save()
    else:
        tablet.post("/teacher/sign-out/")
    assert recheck([socket]) == [CloseCode.NOT_LOGGED_IN]
    assert tablet.get(page).url.startswith("/teacher/?next=")
    assert not pairing.devices_of(teacher)


def test_an_earlier_days_lesson_can_only_be_repeated(teacher, lesson, pupils):
    tablet = pair_device(teacher)
    seat = matches.open_table(lesson.setup, pupils[:2], lesson).seats.first()
    socket = Handshake(tablet.session.session_key, True, False, "en", {"seat_id": seat.pk}, None)
    pages = [f"/lessons/{lesson.pk}/results/", f"/moves/{seat.pk}/", f"/watch/{seat.pk}/"]
    lessons.end(lesson)
    assert pages[0] in tablet.get("/", follow=True).text
    assert [tablet.get(page).status_code for page in pages] == [200] * 3

    Lesson.objects.update(ended=pairing.start_of_day(teacher) - timedelta(seconds=1))
    assert pages[0] not in tablet.get("/", follow=True).text
    assert all("This needs your computer" in tablet.get(page).text for page in pages)
    assert authorize(socket) is CloseCode.NO_SEAT
    assert tablet.post(f"/lessons/{lesson.pk}/repeat/", follow=True).status_code == 200
    assert Lesson.objects.count() == 2
