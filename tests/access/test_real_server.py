"""What only daphne can show: sockets, large bodies and a proxy in front."""

import json
import os
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest
from django.conf import settings
from websockets.exceptions import ConnectionClosed

from classroom.server.http_limits import LARGEST_BODY
from tests.access.routes import SOCKETS
from tests.access.school import VISITORS, School
from tests.access.visiting import CSRF_TOKEN
from tests.live.sockets import PATIENCE, Socket
from tests.serving import ForkedServer

PUBLIC = "https://kortlek.example.org"


def ask(server, method, path, body=None, **headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    try:
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, headers)
        answer = connection.getresponse()
        answer.text = answer.read().decode()
        return answer
    finally:
        connection.close()


def post(server, path, body, **headers):
    form = {"Content_Type": "application/x-www-form-urlencoded"}
    csrf = {"Cookie": f"csrftoken={CSRF_TOKEN}", "X_CSRFToken": CSRF_TOKEN}
    return ask(server, "POST", path, body, **form | csrf | headers)


def first_message(server, route, cookie, origin=None):
    """None if the socket is closed without a word."""
    path = route.removesuffix("/socket")
    opened = Socket(server, None, cookie=cookie, origin=origin, path=path)
    try:
        return opened.receive()
    except ConnectionClosed:
        return None
    finally:
        opened.connection.close()


def opens_by_polling(server, route, cookie, origin=None):
    headers = {"Origin": origin or server.url, "Cookie": "=".join(cookie or ())}
    opening = '{"type": "open"}'
    answer = ask(server, "POST", f"/{route}", opening, Content_Type="application/json", **headers)
    return "line" in json.loads(answer.text)


def test_each_socket_opens_for_its_own_people_from_our_own_pages(server):
    school = School()
    for route, who in SOCKETS.items():
        path = route.format(**school.ids)
        for visitor in VISITORS:
            cookie = school.cookies[visitor]
            message = first_message(server, path, cookie)
            assert (message is not None) == (visitor in who), (route, visitor)
            assert not school.leaks(visitor, str(message))
            assert "<x-bad" not in str(message)
            assert first_message(server, path, cookie, "http://elsewhere.example") is None
            polled = path.replace("socket", "poll")
            assert opens_by_polling(server, polled, cookie) == (visitor in who), (route, visitor)
            assert not opens_by_polling(server, polled, cookie, "http://elsewhere.example")
        too_large = route.format(match_id=2**63, seat_id=2**63)
        assert first_message(server, too_large, school.cookies[min(who)]) is None


def test_plain_http_takes_a_form_and_refuses_what_is_too_large_or_garbled(server):
    page = ask(server, "GET", "/privacy/", Host="192.168.1.23:8000")
    assert (page.status, page.getheader("Strict-Transport-Security")) == (200, None)
    at_the_limit = b"a=" + b"b" * (LARGEST_BODY - 2)
    assert post(server, "/log-out/", at_the_limit).status == 302
    in_chunks = iter([b"csrfmiddlewaretoken=", CSRF_TOKEN.encode()])
    assert post(server, "/log-out/", in_chunks, X_CSRFToken="").status == 302

    # A browser sends it all before it reads the answer.
    for body in (at_the_limit + b"b", at_the_limit * 10, iter([at_the_limit] * 3)):
        answer = post(server, "/log-out/", body)
        assert (answer.status, "more than 2 MB" in answer.text) == (413, True)

    for asked, language in ("sv", "sv"), ("\xff", "en"):
        answer = post(server, "/", at_the_limit + b"b", Accept_Language=asked)
        assert f'lang="{language}"' in answer.text

    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as nothing_sent_yet:
        nothing_sent_yet.sendall(b"POST / HTTP/1.1\r\nContent-Length: 9999999999\r\n\r\n")
        assert nothing_sent_yet.recv(12) == b"HTTP/1.1 413"

    for kind in ("text/plain; charset=utf-7", "text/plain; charset*=none''%ff"):
        assert post(server, "/?a=%2B2AA-", b"", Content_Type=kind).status == 400


def test_behind_a_proxy(transactional_db):
    school = School()
    proxied = {"Host": "kortlek.example.org", "X_Forwarded_Proto": "https"}
    with ForkedServer(settings.DATA, "--url", PUBLIC) as server:
        assert ask(server, "GET", "/healthz").status == 200
        plain = ask(server, "GET", "/privacy/", Host="elsewhere.example")
        assert (plain.status, plain.getheader("Location")) == (301, f"{PUBLIC}/privacy/")

        code = school.ours.pupils[0].code.replace(" ", "")
        login = post(server, "/", f"code={code}", Origin=PUBLIC, **proxied)
        assert login.getheader("Location") == "/home/"
        forged = post(server, "/", f"code={code}", Origin="https://elsewhere.example", **proxied)
        assert forged.status == 403
        assert login.getheader("Strict-Transport-Security") == "max-age=31536000"
        assert all("Secure" in cookie for cookie in login.headers.get_all("Set-Cookie"))
        path = "table/{match_id}/socket".format(**school.ids)
        assert first_message(server, path, school.cookies["pupil"], PUBLIC)


def test_the_deployment_check_is_clean_behind_a_proxy(tmp_path):
    chosen = {
        "KORTLEK_DATA": str(tmp_path),
        "KORTLEK_URL": PUBLIC,
        "DJANGO_SETTINGS_MODULE": "classroom.site.settings",
    }
    command = [sys.executable, settings.PACKAGE.parent / "manage.py", "check", "--deploy"]
    check = subprocess.run(command, env=os.environ | chosen, capture_output=True, text=True)
    assert check.stdout == "System check identified no issues (2 silenced).\n", check.stderr


@pytest.mark.parametrize("name", ["KORTLEK_URL", "KORTLEK_PROXY", "KORTLEK_TIME_ZONE"])
def test_a_mistake_in_the_environment_gets_one_clear_line(kortlek, monkeypatch, tmp_path, name):
    monkeypatch.setenv(name, "kortlek.example.org")
    status, _, errors = kortlek("serve", "--host", "127.0.0.1", "--port", 0, "--data", tmp_path)
    assert (status, errors.count("\n"), " like " in errors) == (2, 1, True)
