"""Every route, as every kind of visitor. The expectations are in `routes.py`."""

import re

import pytest
from django.urls import resolve

from classroom.demo.urls import urlpatterns
from classroom.live.routes import polling_routes
from classroom.live.routes import routes as socket_routes
from classroom.site.paired_devices import OPEN, SHOWN_AS_TODAY
from tests.access.routes import ROUTES, SOCKETS, names_in, routes_in
from tests.access.school import VISITORS

# They note who is present, and the class goal.
WRITES_WHEN_READ = ("home/", "table/next/", "lessons/{lesson_id}/join/")
UNESCAPED = re.compile(r"""[<"']x-bad""")
BARRED_BY_THE_POLICY = re.compile(
    r"<style|<script(?![^>]* (?:src=|type=\"application/json))"
    r"|<[^<>]*\s(?:style|on[a-z]+|hx-on\S*)="
)


def test_every_route_has_an_expectation():
    assert set(routes_in(urlpatterns)) == {route.replace("finished_", "") for route in ROUTES}
    assert set(routes_in(socket_routes)) == set(SOCKETS)
    assert set(routes_in(polling_routes)) == {route.replace("socket", "poll") for route in SOCKETS}


def faults_in(visit, school, visitor):
    shown = visit.everything
    if visit.path == "/privacy/retention/" and "teacher" in visitor:
        # It tells colleagues whom to ask.
        shown = shown.replace(school.ours.teacher.username, "")
    if leaked := school.leaks(visitor, shown, is_refusal=visit.is_refused):
        yield f"shows {leaked}"
    if visit.is_refused and visit.has_written:
        yield "writes although it refuses"
    if found := UNESCAPED.search(visit.html) or BARRED_BY_THE_POLICY.search(visit.html):
        yield f"holds {visit.html[max(found.start() - 60, 0) : found.end()]!r}"
    if "default-src 'none'" not in visit.answer["Content-Security-Policy"]:
        yield "lacks the content security policy"
    if "no-store" not in visit.answer["Cache-Control"]:
        yield "may be cached"


@pytest.mark.parametrize("visitor", VISITORS)
def test_each_visitor_reaches_what_is_theirs_and_nothing_else(visits, school, visitor):
    faults = []
    for route, rule in ROUTES.items():
        for method, who in (("GET", rule.get), ("POST", rule.post)):
            # To those who may see it, a mere page is the same by either method.
            if method == "POST" and visitor in who & rule.get and not rule.fields:
                continue
            visit = visits.visit(visitor, method, route, rule)
            found = list(faults_in(visit, school, visitor))
            if visitor not in who:
                found += [] if visit.is_refused else [f"lets in with {visit.status}"]
            elif visit.is_refused or visit.status >= 400:
                found.append(f"refuses with {visit.status}")
            elif method == "POST" and rule.changes and not visit.has_written:
                found.append("changes nothing")
            elif method == "GET" and visit.has_written and route not in WRITES_WHEN_READ:
                found.append("writes")
            faults += [f"{method} /{route} {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_the_parts_that_htmx_fetches_keep_names_as_text(visits, school):
    for route in ("lessons/{lesson_id}/", "lessons/{lesson_id}/join/", "decks/{deck_id}/edit/"):
        visit = visits.visit("teacher", "GET", route, ROUTES[route], headers={"HX-Request": "true"})
        assert visit.status == 200
        assert not list(faults_in(visit, school, "teacher"))


def test_one_id_of_another_teachers_among_ones_own_reaches_nothing(visits, school):
    """In the path, the query string or a field."""
    faults = []
    for route, rule in ROUTES.items():
        visitor = "teacher" if "teacher" in rule.post else "pupil"
        in_path, in_fields = names_in(route), names_in(" ".join(rule.fields.values()))
        for name in {*in_path, *in_fields, *names_in(" ".join(rule.query.values()))}:
            if not name.endswith("_id"):
                continue
            method = "POST" if name in in_fields or not rule.get else "GET"
            visit = visits.visit(visitor, method, route, rule, {name: school.their_ids[name]})
            if visit.has_written or school.leaks(visitor, visit.everything):
                faults.append(f"{method} /{route} with their {name}")
    assert not faults, "\n".join(faults)


def test_a_classmates_moves_are_not_the_pupils(visits, school):
    seat = school.ours.pupils[1].seats.get(match=school.ours.finished)
    for path in (f"/moves/{seat.pk}/", f"/moves/{seat.pk}/replay/"):
        assert visits.send("teacher", "GET", path).status == 200
        assert visits.send("pupil", "GET", path).status == 404


def test_no_post_is_taken_without_the_pages_token(visits):
    for route, rule in ROUTES.items():
        visitor = min(rule.post, default="stranger")
        visit = visits.visit(visitor, "POST", route, rule, headers={"X-CSRFToken": ""})
        assert (visit.status, visit.has_written) == (403, False), route


@pytest.mark.parametrize("route", [route for route in ROUTES if "next" in ROUTES[route].query])
def test_no_redirect_leaves_the_server(visits, school, route):
    def leads_to(wanted):
        path, method = "/" + route.format(**school.ids), "GET" if ROUTES[route].get else "POST"
        return visits.send("teacher", method, path, {"next": wanted}).leads_to

    assert leads_to("/privacy/") == "/privacy/"
    for start in ("https://", "//", "///", "/\\", "\\\\", "/\t/", "/\n/", " //", "javascript:", ""):
        assert leads_to(f"{start}elsewhere.example") in ("/classes/", "/"), start


def test_a_paired_device_is_shown_no_way_to_what_it_may_not_reach(visits, school):
    """Each link, form and htmx request on each of its pages."""
    dead = set()
    for route, rule in ROUTES.items():
        if "paired" not in rule.get:
            continue
        html = visits.visit("paired", "GET", route, rule).html
        for path in re.findall(r'(?:href|action|hx-get|hx-post)="(/(?!static/)[^"?#]*)', html):
            if resolve(path).view_name not in {*OPEN, *SHOWN_AS_TODAY}:
                dead.add(f"/{route} leads to {path}")
    assert not dead, "\n".join(sorted(dead))
