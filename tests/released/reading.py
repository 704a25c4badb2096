"""A served folder's figures, fetched as its teacher and pupils would fetch them."""

import csv
import json
import re
from http.cookiejar import CookieJar
from io import BytesIO
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener
from zipfile import ZipFile

from tests.live.sockets import PATIENCE, Socket

# A sheet may gain columns after these.
COLUMNS = {"tries": 10}
SHEETS = ("scores", "skills", "tries", "moves")


class Visitor:
    def __init__(self, server, path, **login):
        self._url, self._jar = server.url, CookieJar()
        self._open = build_opener(ProxyHandler({}), HTTPCookieProcessor(self._jar)).open
        self.read(path)
        self.read(path, {**login, "csrfmiddlewaretoken": self.cookie("csrftoken")[1]})

    def cookie(self, name):
        return next((name, cookie.value) for cookie in self._jar if cookie.name == name)

    def read(self, path, form=None):
        return self.download(path, form).decode("utf-8-sig")

    def download(self, path, form=None):
        with self._open(self._url + path, form and urlencode(form).encode(), PATIENCE) as answer:
            return answer.read()


def figures_from(server, way_in):
    teacher = Visitor(server, "/teacher/", **way_in["teacher"])
    export = f"/classes/{way_in['class']}/export/?format=csv&sheet="
    return {
        "sheets": {
            sheet: _numbers_in(teacher.read(export + sheet), COLUMNS.get(sheet)) for sheet in SHEETS
        },
        "records": [
            json.loads(teacher.read(f"/matches/{match}/record.json"))
            for match in way_in["finished"]
        ],
        "deck": re.findall(r"\S.*", teacher.read(way_in["deck"])),
        "moves_so_far": [_moves_seen(server, **seat) for seat in way_in["unfinished"]],
        "pupils": [_work_of(teacher, pupil) for pupil in way_in.get("pupils", ())],
    }


def _work_of(teacher, pupil):
    """Without titles, which may be reworded, and without what depends on today's date."""
    with ZipFile(BytesIO(teacher.download(f"/pupils/{pupil}/data.zip"))) as archive:
        data = json.loads(archive.read("pupil.json"))

    def fields(rows, names):
        return [{name: row[name] for name in names.split()} for row in rows]

    return {
        "comment": data["pupil"]["comment"],
        "assignments": fields(data["assignments"], "wanted due right tries on_paper matches"),
        "checks": fields(data["checks"], "check when match"),
        "tries": [fields(match["tries"], "text answer right mistake") for match in data["matches"]],
    }


def _numbers_in(sheet, columns):
    """Each row's pupil and numbers. The wording is free to change."""
    _headings, *rows = csv.reader(sheet.splitlines(), delimiter=";")
    rows = [row[:columns] for row in rows]
    return [" ".join([name, *filter(re.compile(r"[\d,]+").fullmatch, row)]) for name, *row in rows]


def _moves_seen(server, match, code):
    cookie = Visitor(server, "/", code=code).cookie("sessionid")
    with Socket(server, None, cookie=cookie, path=f"table/{match}") as socket:
        return socket.seen
