"""Bad input from someone who is let in gets a refusal, never a server error.

`FUZZ_TRIES=99 pytest tests/access/test_fuzz.py` tries every text in every field.
"""

import os
from itertools import product
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.access import hostile
from tests.access.routes import ROUTES, filled, names_in
from tests.access.test_walk import UNESCAPED

TRIES = int(os.environ.get("FUZZ_TRIES", "2"))
UPLOADS = ("/classes/new/", "/decks/new/file/")


@pytest.fixture
def faults(visits):
    """Send a request with `faults.send`. What went wrong is reported at the end."""

    class Faults(list):
        def send(self, visitor, method, path, query=None, *, about, **options):
            try:
                visit = visits.send(visitor, method, path, query, **options)
            except Exception as error:
                self.append(f"{method} {path[:60]} {about!r:.70}: {error!r:.150}")
                return None
            if visit.status >= 500 or UNESCAPED.search(visit.html):
                self.append(f"{method} {path[:60]} {about!r:.70}: {visit.status}, or markup")
            return visit

    return Faults()


def let_in_by(rule):
    who = rule.post or rule.get
    return "teacher" if "teacher" in who else min(who, default="stranger")


def variants(fields, seed):
    """Each field in turn: missing, sent twice, and holding something hostile."""
    for name, value in fields.items():
        random = Random(f"{seed} {name}")
        rest = {other: fields[other] for other in fields if other != name}
        tries = [[], [random.choice(hostile.TEXTS), value], *([text] for text in hostile.TEXTS)]
        for texts in random.sample(tries, min(TRIES, len(tries))):
            yield (name, texts), rest | {name: texts}


def test_query_strings(faults, school):
    for route, rule in ROUTES.items():
        path, method = "/" + route.format(**school.ids), "GET" if rule.get else "POST"
        for about, query in variants(filled(rule.query, school.ids), route):
            faults.send(let_in_by(rule), method, path, query, about=about)
    assert not faults, "\n".join(faults)


def test_forms(faults, school):
    for route, rule in ROUTES.items():
        path = "/" + route.format(**school.ids | school.ours.tokens_for(route))
        query = filled(rule.query, school.ids)
        for about, data in variants(filled(rule.fields, school.ids), route):
            faults.send(let_in_by(rule), "POST", path, query, data=data, about=about)
    assert not faults, "\n".join(faults)


def test_ids_too_large_for_the_database_in_fields_and_query_strings(faults, school):
    huge = dict.fromkeys(school.ids, 2**63)
    for route, rule in ROUTES.items():
        if names_in(" ".join([*rule.fields.values(), *rule.query.values()])):
            path, query = "/" + route.format(**school.ids), filled(rule.query, huge)
            data = filled(rule.fields, huge)
            faults.send(let_in_by(rule), "POST", path, query, data=data, about=data)
    assert not faults, "\n".join(faults)


def test_each_edit_of_a_deck(faults, school):
    route = "decks/{deck_id}/edits/"
    path, random = "/" + route.format(**school.ids), Random(0)
    for action in ("paste", "add", "sort", "remove", "title", "letters", "undo"):
        tries = list(variants(ROUTES[route].fields, action))
        for about, data in random.sample(tries, len(tries) // 4):
            data |= {"action": action}
            faults.send("teacher", "POST", path, data=data, about=(action, about))
    assert not faults, "\n".join(faults)


def test_days_at_the_ends_of_time(faults, school):
    path = "/classes/{class_id}/moves/".format(**school.ids)
    for name, tries, day in product(("from", "to"), ("", "on"), hostile.DATES[:2]):
        faults.send("teacher", "GET", path, {name: day, "tries": tries}, about=day)
    assert not faults, "\n".join(faults)


def test_what_stands_for_an_id_in_a_path(faults, school):
    for route, rule in ROUTES.items():
        for name in names_in(route):
            odd = Random(route).choice([2**63 - 1, "9" * 5000, "%00", "%ED%A0%80", "1-" + "z" * 99])
            for text in (2**63, odd):
                path = "/" + route.format(**school.ids | {name: text})
                method = "GET" if rule.get else "POST"
                visit = faults.send(let_in_by(rule), method, path, about=name)
                assert visit is None or visit.is_refused or not visit.has_written, path
    assert not faults, "\n".join(faults)


def test_odd_names_that_are_taken_break_no_page_or_export(faults, visits, school):
    text = "=\u202e\x1b\x85\uffff\u0301 \ufdfa%s{0}/\\\r\n🂡"
    for route, field, more in [
        ("classes/{class_id}/settings/", "name", {}),
        ("pupils/{student_id}/edit/", "name", {}),
        ("classes/{class_id}/lessons/new/", "preset_name", {"keep": "1"}),
        ("decks/{deck_id}/edits/", "text", {"action": "title", "was": ""}),
    ]:
        data = filled(ROUTES[route].fields, school.ids) | more | {field: text}
        path = "/" + route.format(**school.ids)
        assert visits.send("teacher", "POST", path, data=data, is_kept=True).has_written
    for route, rule in ROUTES.items():
        if "teacher" in rule.get:
            path, query = "/" + route.format(**school.ids), filled(rule.query, school.ids)
            faults.send("teacher", "GET", path, query, about=text)
    assert not faults, "\n".join(faults)


def test_files(faults):
    random = Random(0)
    whole = [hostile.DECK, hostile.workbook(), hostile.CLASS_LIST.encode("utf-16")]
    damaged = [hostile.damaged(content, random) for content in whole * 3 * TRIES]
    for content in hostile.files() + damaged:
        for path in UPLOADS:
            data = {"name": "8A", "file": SimpleUploadedFile("list.txt", content)}
            faults.send("teacher", "POST", path, data=data, about=content[:60])
    assert not faults, "\n".join(faults)


def part(disposition, content="Bo"):
    return f"--b\r\nContent-Disposition: form-data; {disposition}\r\n\r\n{content}\r\n"


MULTIPART = "multipart/form-data; boundary=b"
LONE_SURROGATE = part('name="name"', "+2AA-") + part('name="names"') + "--b--"
BODIES = [
    (f"{MULTIPART}; charset=utf-7", LONE_SURROGATE),
    (f"{MULTIPART}; charset=hex", LONE_SURROGATE),
    ("multipart/form-data", LONE_SURROGATE),
    (MULTIPART, LONE_SURROGATE[:60]),
    (MULTIPART, part("name=\"file\"; filename*=utf-7''%2B2AA-") + "--b--"),
    (MULTIPART, part("name=\"file\"; filename*=none''%ff") + "--b--"),
    (MULTIPART, part('name="file"; filename="a"') * 200 + "--b--"),
    ("application/x-www-form-urlencoded", "name=%ED%A0%80&names=%ff%"),
    ("application/x-www-form-urlencoded", "a=b&" * 2000),
    ("application/json", "[" * 5000),
]


def test_bodies_that_are_no_forms(faults):
    for kind, body in BODIES:
        for path in UPLOADS:
            # The test client would encode the body with the character set that it is told.
            as_it_is = {"data": body.encode(), "content_type": "text/plain", "CONTENT_TYPE": kind}
            faults.send("teacher", "POST", path, about=(kind, body), **as_it_is)
    assert not faults, "\n".join(faults)
