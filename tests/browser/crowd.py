"""Pupils without a browser. Each asks for its table as a page would, and plays on a socket."""

import json
import threading
from contextlib import suppress
from urllib.request import ProxyHandler, Request, build_opener

from websockets.exceptions import ConnectionClosed

from classroom.play.models import Match
from tests.live.sockets import PATIENCE, Socket
from tests.tables import best_move, position_of, session_cookie

GIVEN = "Åke Sølvi Maja-Lisa Omar Nora Linnéa Isak Tuva Yusuf Liv Bo Ida Sindre Ebba Amir Øyvind"
FAMILY = ["Lindqvist", "Bråten", "von Essen", "D'Souza", "Berg", "Aydın", "Rønning"]
CLASS_OF_32 = [f"{name} {FAMILY[n % 7]}" for n, name in enumerate(GIVEN.split() * 2)]


class Crowd:
    def __init__(self, server):
        self._server = server
        self._cookies = {}
        self._stop = threading.Event()
        self._pinger = threading.Thread(target=self._ping)
        self.seated = {}

    def __enter__(self):
        self._pinger.start()
        return self

    def __exit__(self, *exception):
        self._stop.set()
        self._pinger.join()
        for _match, socket in self.seated.values():
            socket.connection.close()

    def log_in(self, *pupils):
        self._cookies |= {pupil: session_cookie(pupil) for pupil in pupils}

    def leave(self, pupil):
        del self._cookies[pupil]
        self.seated.pop(pupil)[1].connection.close()

    def sit_down(self):
        for pupil, cookie in self._cookies.items():
            asked = Request(f"{self._server.url}/table/next/", headers={"Cookie": "=".join(cookie)})
            with build_opener(ProxyHandler({})).open(asked, timeout=PATIENCE) as answer:
                match = Match.objects.get(pk=json.load(answer)["url"].split("/")[2])
            old_match, old_socket = self.seated.get(pupil, (None, None))
            if match != old_match:
                self.seated[pupil] = match, Socket(self._server, match, cookie=cookie).__enter__()
                if old_socket:
                    old_socket.connection.close()

    def play(self, choose=best_move):
        """Each makes a move if it has one. Returns the answers."""
        answers = []
        for pupil, (match, socket) in self.seated.items():
            position = position_of(match)
            move = not position.result and choose(position, match.seats.get(student=pupil).number)
            if move:
                answers.append(socket.move(move, seen=len(position.entries)))
        return answers

    def _ping(self):
        while not self._stop.wait(2):
            for _match, socket in list(self.seated.values()):
                with suppress(ConnectionClosed):
                    socket.connection.send('{"type": "ping"}')
