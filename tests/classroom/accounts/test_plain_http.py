"""No password and no full login crosses the network in the clear."""

import pytest
from django.test import Client
from django.urls import reverse

from classroom.accounts import first_account, password_links
from classroom.accounts.models import Teacher
from classroom.live.authorization import authorize
from classroom.live.close_codes import CloseCode
from classroom.live.handshake import handshake_in
from classroom.roster import colleagues
from tests.classroom.conftest import PASSWORD
from tests.paired import ELSEWHERE
from tests.tables import logged_in_at, seat_a_class, session_cookie

NEW = "nio sorters bullar"
FIELDS = {"username": "ingrid", "password": PASSWORD}
FIELDS |= dict.fromkeys(["password1", "password2", "new_password1", "new_password2"], NEW)
HERE = {"REMOTE_ADDR": "127.0.0.1", "HTTP_HOST": "localhost:8000"}


def asks_and_takes(path, origin, **fields):
    browser = Client(**origin)
    asks = 'type="password"' in browser.get(path).text
    browser.post(path, FIELDS | fields)
    return asks, logged_in_at(browser) is not None


@pytest.mark.parametrize(
    ("origin", "is_private"),
    [
        (HERE, True),
        ({"REMOTE_ADDR": "::1", "HTTP_HOST": "[::1]:8000"}, True),
        ({"REMOTE_ADDR": "::ffff:127.0.0.1", "HTTP_HOST": "127.0.0.1:8000"}, True),
        (ELSEWHERE, False),
        (ELSEWHERE | {"HTTP_X_FORWARDED_PROTO": "https", "HTTP_X_FORWARDED_FOR": "::1"}, False),
        (ELSEWHERE | {"REMOTE_ADDR": "192.0.2.1"}, False),
        (HERE | {"REMOTE_ADDR": "172.17.0.1"}, False),
        (HERE | {"HTTP_HOST": "kortlek.example.org"}, False),
        (HERE | {"HTTP_X_FORWARDED_FOR": "192.0.2.7"}, False),
        (HERE | {"HTTP_X_FORWARDED_PROTO": "http"}, False),
        (HERE | {"SERVER_PROTOCOL": "HTTP/1.0"}, False),
    ],
    ids=[
        *("localhost", "IPv6", "both families", "a tablet", "made-up headers"),
        *("the laptop by its address", "a port mapping", "a silent proxy", "a proxy"),
        *("a proxy that names no visitor", "nginx as it comes"),
    ],
)
def test_signing_in_is_for_this_machine_unless_the_network_is_trusted(
    teacher, settings, origin, is_private
):
    assert asks_and_takes("/teacher/", origin) == (is_private, is_private)
    assert ("--trust-network" in Client(**origin).get("/teacher/").text) != is_private
    settings.TRUSTS_NETWORK = True
    assert asks_and_takes("/teacher/", origin) == (True, True)


@pytest.mark.parametrize("host", ["192.0.2.1", "Laptop.local"])
def test_a_server_that_listens_on_one_address_is_signed_in_to_there(teacher, settings, host):
    settings.LISTEN_HOST = host
    tablet = ELSEWHERE | {"HTTP_HOST": f"{host}:8000", "SERVER_NAME": "192.0.2.1"}
    assert asks_and_takes("/teacher/", tablet) == (False, False)
    assert asks_and_takes("/teacher/", tablet | {"REMOTE_ADDR": "192.0.2.1"}) == (True, True)


def test_each_link_that_sets_a_password_waits_for_the_laptop(db, settings):
    settings.LISTEN_HOST, settings.PUBLIC_URL = "::", "http://192.0.2.1:8000"

    def check(path, **fields):
        assert asks_and_takes(path, ELSEWHERE, **fields) == (False, False)
        told = Client(**ELSEWHERE).get(path)
        assert f'href="http://localhost{path}"' in told.text
        assert asks_and_takes(path, HERE, **fields) == (True, True)

    check(first_account.setup_path())
    first = Teacher.objects.get()
    check(password_links.path_for(first))
    check(colleagues.path_of(colleagues.invite(first, None)), username="torbjørn")


def test_a_full_login_that_crosses_the_network_is_ended(teacher, as_teacher):
    laptop, tablet = as_teacher(teacher), Client(**ELSEWHERE)
    tablet.cookies["sessionid"] = laptop.session.session_key
    answer = tablet.post("/teacher/account/", FIELDS | {"old_password": PASSWORD})
    teacher.refresh_from_db()
    assert (answer.url, teacher.check_password(PASSWORD)) == ("/teacher/?next=", True)
    assert logged_in_at(laptop) is None


@pytest.mark.parametrize("is_demo", [False, True])
def test_only_the_demos_teacher_is_let_in_from_anywhere(db, settings, is_demo):
    settings.IS_DEMO, tablet = is_demo, Client(**ELSEWHERE)
    tablet.force_login(Teacher.objects.create_user("demo"))
    assert (tablet.get("/teacher/today/").status_code == 200) == is_demo


@pytest.mark.parametrize("origin", [HERE, ELSEWHERE], ids=["here", "elsewhere"])
def test_the_demo_asks_for_no_password_from_elsewhere(db, settings, origin):
    settings.IS_DEMO, browser = True, Client(**origin)
    demo = Teacher.objects.create_user("demo")
    trusting = Teacher.objects.create_user("tor", trusted_colleague=demo)
    browser.force_login(demo)
    pages = [*map(reverse, ("accounts:account", "accounts:recovery", "privacy:remove_account"))]
    for page in (*pages, reverse("accounts:password_link", args=[trusting.pk])):
        assert ('type="password"' in browser.get(page).text) == (origin is HERE)


@pytest.mark.parametrize(("peer", "is_refused"), [("127.0.0.1", False), ("192.0.2.7", True)])
def test_nor_does_it_open_a_socket(db, peer, is_refused):
    match, _pupils = seat_a_class(2)
    cookie = "=".join(session_cookie(Teacher.objects.get()))
    scope = {
        "client": [peer, 50000],
        "headers": [(b"host", b"localhost:8000"), (b"cookie", cookie.encode())],
        "query_string": b"",
        "url_route": {"kwargs": {"seat_id": match.seats.first().pk}},
    }
    assert (authorize(handshake_in(scope)) is CloseCode.NOT_LOGGED_IN) == is_refused
