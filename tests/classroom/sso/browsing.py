import html
import re

from django.test import Client

from tests.tables import logged_in_at


class Browser(Client):
    def __init__(self, provider):
        super().__init__()
        self.provider = provider

    @property
    def person(self):
        return logged_in_at(self)

    def leave(self, path="/sso/start/", **fields):
        """Press a button, and give the provider's address that it leads to."""
        return onward(self.post(path, fields))

    def sign_in(self, subject, path="/sso/start/", **fields):
        return self.get(self.provider.authorize(self.leave(path, **fields), subject))

    def link(self, subject, pupil):
        assert self.sign_in(subject).url == "/sso/code/"
        return self.post("/sso/code/", {"code": pupil.code})


def onward(page):
    return html.unescape(re.search(r'http-equiv="refresh" content="0; url=([^"]+)"', page.text)[1])
