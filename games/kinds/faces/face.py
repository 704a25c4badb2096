"""What a face's data is read into, and how a design of face is declared."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from games.algebra import Expr
from games.algebra.explaining import Mistake, Rule
from games.kinds.faces.drawing import Drawing
from games.messages import Message


class Sentence(NamedTuple):
    """Words that are not yet translated. A gap is maths, or a text such as a unit."""

    template: str
    gaps: Mapping[str, Expr | str]


class Picture(NamedTuple):
    asks: Message
    drawing: Drawing
    description: Message
    """For a screen reader: all that is drawn, and nothing that has to be worked out."""


@dataclass(frozen=True)
class Face:
    shows: Sentence | Picture
    maths: str
    """What it stands for, as the first line of working."""
    misreadings: Mapping[Mistake, str] = field(default_factory=dict)
    kind_id: str = ""
    """Of the only kind that it suits. To another, `4 m` would be four times a letter."""
    factor: str = ""
    """What may stand before the answer, which is then in a bracket."""


class Design(NamedTuple):
    id: str
    face: str
    """What sort of thing it shows, such as `words` or `graph`."""
    example: str
    rule: Rule
    """The name of the first step, and the skill."""
    read: Callable[[list[str]], Face]
    """Raises `WrongData` or `Unreadable`."""
    unit: str = ""
    """A regular expression for what may follow an answer that is a bare number."""
