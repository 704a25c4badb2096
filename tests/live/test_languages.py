"""Pupils at one table, each in a language of their own."""

import re
from contextlib import ExitStack
from urllib.request import ProxyHandler, Request, build_opener

from classroom.roster.models import SchoolClass, Student
from tests.live.sockets import Socket
from tests.tables import position_of, seat_a_class, session_cookie


def sit_as_the_page_does(server, match, pupil):
    cookie = session_cookie(pupil)
    request = Request(f"{server.url}/table/{match.pk}/", headers={"Cookie": "=".join(cookie)})
    with build_opener(ProxyHandler({})).open(request) as page:
        [language] = re.findall(r'<html lang="(\w+)"', page.read().decode())
    return Socket(server, match, cookie=cookie, query=f"?language={language}")


def test_each_pupil_is_told_in_their_own_language(server):
    match, pupils = seat_a_class(2)
    first = position_of(match).state.turn
    SchoolClass.objects.update(language="sv")
    Student.objects.filter(pk=pupils[first].pk).update(language="en")
    with ExitStack() as sockets:
        english, swedish = (
            sockets.enter_context(sit_as_the_page_does(server, match, pupils[seat]))
            for seat in (first, 1 - first)
        )
        assert swedish.move({"do": "draw"}) == "not-your-turn"
        assert swedish.received[-1]["message"] == "Det är inte din tur."
        assert english.move({"do": "pass"}) != "accepted"
        assert english.received[-1]["message"] == "You can pass after drawing three cards."
        assert english.move({"do": "draw"}) == "accepted"
        swedish.catch_up(english.seen)
    assert "drog ett kort" in str(swedish.parts)
    assert "drog" not in str(english.parts)
    suits = re.compile(r"aria-label=\"(?:spader|hjärter|klöver|ruter) ")
    assert all(suits.search(card) for card in swedish.parts["hand"].values())
    assert not any(suits.search(card) for card in english.parts["hand"].values())
