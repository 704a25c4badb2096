"""A face's text, such as `[percent-of 25 80]`: a design's id and its data."""

import re
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from games.algebra import Unreadable
from games.kinds.faces.data import WrongData, need_room
from games.kinds.faces.designs import DESIGNS
from games.kinds.faces.face import Design, Face
from games.messages import Message
from games.messages import gettext_noop as _

LONGEST_FACE = 80

# No maths begins with a word, though it may with a square bracket.
_START = re.compile(r"\s*\[\s*(?!sqrt)([a-z]{3}[a-z-]*)(?=[\s\]:]|$)", re.IGNORECASE)
_PLAIN = str.maketrans({",": ".", "−": "-", "–": "-", "·": "*"})


class Reading(NamedTuple):
    text: str
    """As it is stored."""
    design: Design
    face: Face


def has_face(text: str) -> bool:
    return "[" in text and bool(_START.match(text))


@lru_cache(maxsize=4096)
def read_face(text: str) -> Reading:
    """For a text that `has_face`. Raises `Unreadable`."""
    need_room(len(text) <= LONGEST_FACE)
    start = _START.match(text)
    assert start, "The text has no face."
    name, rest = start[1].lower(), text[start.end() :].strip().removeprefix(":")
    if name not in DESIGNS:
        [nearest] = get_close_matches(name, DESIGNS, n=1, cutoff=0)
        problem = _("No picture or phrase is called “%(name)s”. The nearest is %(example)s.")
        raise Unreadable("syntax", Message(problem, name=name, example=example_of(nearest)))
    data = [part.rstrip(".") for part in rest.removesuffix("]").translate(_PLAIN).split()]
    if rest.endswith("]"):
        with suppress(WrongData):
            return Reading(_text(name, *data), DESIGNS[name], DESIGNS[name].read(data))
    problem = _("Write it like this, with a space between the numbers: %(example)s.")
    raise Unreadable("syntax", Message(problem, example=example_of(name)))


def example_of(design_id: str) -> str:
    return _text(design_id, *DESIGNS[design_id].example.split())


def maths_of(text: str) -> str:
    """What any card's text stands for. A face that can't be read is left as it is."""
    return reading.face.maths if (reading := reading_of(text)) else text


def face_id(text: str) -> str:
    return reading.design.face if (reading := reading_of(text)) else "maths"


def reading_of(text: str) -> Reading | None:
    if has_face(text):
        with suppress(Unreadable):
            return read_face(text)
    return None


def _text(*parts: str) -> str:
    return f"[{' '.join(parts)}]"
