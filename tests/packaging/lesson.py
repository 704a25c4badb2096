"""A new school's first lesson, in Swedish, knowing nothing but the link that the server prints."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from io import BytesIO
from urllib.parse import urlsplit

import httpx
from openpyxl import load_workbook
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from classroom.live.incoming import LARGEST_FRAME
from games.registry import GAMES
from tests.live.sockets import PATIENCE, Socket

USERNAME, PASSWORD = "ingrid", "sju sorters kakor"
NAMES = ("Åke Lind", "Nora Berg")
RULES = {"level": "2", "show_work": "off", "timer": "off"}


class Browser(httpx.Client):
    def __init__(self, url, tls):
        super().__init__(
            base_url=url,
            headers={"Accept-Language": "sv", "Origin": url},
            verify=tls or False,
            follow_redirects=True,
            trust_env=False,
            timeout=60,
        )
        self.tls = tls

    def page(self, path, **query):
        return self.get(path, params=query).raise_for_status()

    def submit(self, path, **form):
        token = {"X-CSRFToken": self.cookies["csrftoken"]}
        return self.post(path, data=form, headers=token).raise_for_status()


class Seat(Socket):
    def __init__(self, browser):
        self.browser, self.table = browser, browser.page("/").url
        self.connection = connect(
            f"{self.table}socket?language=sv".replace("http", "ws", 1),
            origin=browser.headers["Origin"],
            additional_headers={"Cookie": f"sessionid={browser.cookies['sessionid']}"},
            ssl=browser.tls,
            proxy=None,
            legacy=True,
            open_timeout=PATIENCE,
        )
        self.received, self.seen, self.parts = [], None, {}

    def take_a_turn(self):
        """Follow suit if the page shows how, and otherwise draw or pass."""
        suit = re.findall(r"\b(clubs|diamonds|hearts|spades)\b", self.parts["pile"])[-1]
        fitting = [key for key, html in self.parts["hand"].items() if suit in html]
        move = {"do": re.search(r'data-do="(draw|pass)"', self.parts["controls"])[1]}
        if fitting:
            move = {"do": "play", "card": int(fitting[0]), "suit": suit}
        while (answer := self.move(move)) == "too-fast":
            time.sleep(0.2)
        assert answer == "accepted"
        return move["do"]


def hold_a_lesson(printed, tls=None):
    link = urlsplit(re.search(r"\S+/setup/\S+", printed)[0])
    with ExitStack() as stack:
        teacher, *pupils = (
            stack.enter_context(Browser(f"{link.scheme}://{link.netloc}", tls)) for _ in range(3)
        )
        _load_with_its_files(teacher, link.path)
        if link.fragment:
            # As the page's script does.
            teacher.cookies.set(link.path.split("/")[-2], link.fragment)
            teacher.page(link.path)
        teacher.submit(link.path, username=USERNAME, password1=PASSWORD, password2=PASSWORD)
        made = teacher.submit("/classes/new/", name="9B", step="list", names="\n".join(NAMES))
        school_class = re.match(r"/classes/\d+/", made.url.path)[0]
        cards = teacher.page(f"{school_class}cards/").text
        codes = re.findall(r">\s*([A-Z0-9]{4}.[A-Z0-9]{4})\s*<", cards)
        for pupil, code in zip(pupils, codes, strict=True):
            assert "Logga in" in _load_with_its_files(pupil, "/")
            assert pupil.submit("/", code=code).url.path == "/home/"

        form = {"table_size": 2, "grouping": "mixed", **GAMES["eights"].choose(RULES)}
        opened = teacher.submit(f"{school_class}lessons/new/", deck="linear", **form)
        lesson = re.match(r"/lessons/\d+/", opened.url.path)[0]
        teacher.submit(f"{lesson}tables/", everyone="1")
        _poll_the_dashboard(teacher, lesson)
        seats = [stack.enter_context(Seat(pupil)) for pupil in pupils]
        _load_with_its_files(pupils[0], seats[0].table)
        _look_without_a_socket(seats[0])
        _lay_three_cards(seats)
        # OpenSSL keeps a broken pipe's error in its thread, where the next request would get it.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(_send_too_much, pupils[0]).result()
        teacher.submit(f"{lesson}tables/end/")
        while not seats[0].parts["standings"]:
            seats[0].receive()

        days = {"first": "2020-01-01", "last": "2090-01-01"}
        export = teacher.page(f"{school_class}export/", sheet="moves", format="xlsx", **days)
        sheets = load_workbook(BytesIO(export.content))
        cells = {cell for sheet in sheets for row in sheet.values for cell in row}
        assert cells >= {"Elev", *NAMES}


def _load_with_its_files(browser, path):
    html = browser.page(path).text
    files = re.findall(r'"(/static/[^"]+)"', html)
    assert {file.rpartition(".")[2] for file in files} >= {"css", "js"}
    for file in files:
        assert browser.page(file).content
    return html


def _poll_the_dashboard(teacher, lesson):
    headers = {"HX-Request": "true", "Kortlek-Seen": ""}
    assert "seen" in teacher.get(lesson, headers=headers).json()


def _look_without_a_socket(seat):
    def poll(**request):
        return seat.browser.post(f"{seat.table}poll", json=request).json()

    view, *_ = poll(type="collect", line=poll(type="open")["line"], got=0)["messages"]
    assert len(view["parts"]["hand"]) == 7


def _send_too_much(browser):
    """In one frame and in many. Compressed, each message is a few kilobytes."""
    for message in (" " * LARGEST_FRAME * 50, [" " * (LARGEST_FRAME // 2)] * 100):
        with Seat(browser) as seat:
            assert seat.connection.protocol.extensions
            with suppress(ConnectionClosed):
                seat.connection.send(message)
            assert seat.close_code() in (1009, None)
            assert "refused" not in {one["type"] for one in seat.received}


def _lay_three_cards(seats):
    laid = 0
    while laid < 3:
        (mover,) = (seat for seat in seats if "Din tur" in seat.parts["status"])
        laid += mover.take_a_turn() == "play"
        for seat in seats:
            seat.catch_up(mover.seen)
