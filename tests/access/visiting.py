"""Requests that leave no trace, so that each meets the same school."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from django.conf import settings
from django.db import connection, transaction
from django.http import HttpResponse
from django.test import Client

from tests.access.routes import filled

CSRF_TOKEN = "t" * 32
WAYS_IN = ("/", "/teacher/")
WAYS_OUT = ("/log-out/", "/teacher/sign-out/")


@dataclass
class Visit:
    path: str
    answer: HttpResponse
    has_written: bool

    @property
    def status(self):
        return self.answer.status_code

    @property
    def leads_to(self):
        return self.answer.get("Location") or self.answer.get("HX-Redirect") or ""

    @property
    def is_refused(self):
        is_sent_to_log_in = urlsplit(self.leads_to).path in WAYS_IN and self.path not in WAYS_OUT
        return self.status in (403, 404, 405) or is_sent_to_log_in

    @property
    def html(self):
        return self.answer.text if "text/html" in self.answer["Content-Type"] else ""

    @property
    def everything(self):
        return self.answer.serialize().decode(errors="replace")


def rows_written():
    if connection.vendor == "sqlite":
        return connection.connection.total_changes
    written = "SELECT sum(n_tup_ins + n_tup_upd + n_tup_del) FROM pg_stat_xact_user_tables"
    return connection.connection.execute(written).fetchone()[0]


class Browser:
    def __init__(self, school):
        self.school = school
        self.client = Client(enforce_csrf_checks=True)

    def send(self, visitor, method, path, query=None, *, headers=None, is_kept=False, **options):
        self.client.cookies.clear()
        self.client.cookies[settings.CSRF_COOKIE_NAME] = CSRF_TOKEN
        if cookie := self.school.cookies[visitor]:
            self.client.cookies[cookie[0]] = cookie[1]
        headers = {"X-CSRFToken": CSRF_TOKEN} | (headers or {})
        with transaction.atomic():
            before = rows_written()
            request = getattr(self.client, method.lower())
            answer = request(path, query_params=query, headers=headers, **options)
            has_written = rows_written() > before
            transaction.set_rollback(not is_kept)
        return Visit(path, answer, has_written)

    def visit(self, visitor, method, route, rule, ids=None, **options):
        ids = self.school.ids | (ids or {})
        if method == "POST":
            options["data"] = filled(rule.fields, ids)
        path = "/" + route.format(**ids)
        return self.send(visitor, method, path, filled(rule.query, ids), **options)
