"""A teacher's tablet, which reaches the laptop over the classroom's network."""

from django.conf import settings
from django.test import Client

from classroom.accounts import pairing

ELSEWHERE = {"REMOTE_ADDR": "192.0.2.7", "HTTP_HOST": "192.0.2.1:8000"}


def scan(link, fields=None):
    tablet = Client(**ELSEWHERE)
    fields = {"own_device": ""} if fields is None else fields
    tablet.post("/teacher/pair/", {"secret": link.partition("#")[2], **fields})
    return tablet


def pair_device(teacher, fields=None):
    return scan(pairing.new_path(teacher), fields)


def paired_cookie(teacher):
    return settings.SESSION_COOKIE_NAME, pair_device(teacher).session.session_key
