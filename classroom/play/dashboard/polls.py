"""A page that polls says what it shows, and is not sent the same again."""

import zlib
from http import HTTPStatus

import msgspec
from django.http import HttpRequest, HttpResponse

SEEN = "Kortlek-Seen"


def digest(*facts: object) -> str:
    # The hook meets only a seat's progress, and a setup, which its id stands for.
    return f"{zlib.crc32(msgspec.json.encode(facts, enc_hook=lambda fact: None)):x}"


def shows(request: HttpRequest, seen: str) -> bool:
    return request.headers.get(SEEN) == seen


def nothing_new() -> HttpResponse:
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
