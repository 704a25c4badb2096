"""A deck: thirteen values, each with its simplest form and forms that need simplifying."""

from msgspec import Struct

VALUES_IN_A_DECK = 13
LEVELS = (1, 2, 3)


class Form(Struct, frozen=True):
    text: str
    level: int


class Value(Struct, frozen=True):
    simplest: str
    forms: tuple[Form, ...]


class Deck(Struct, frozen=True):
    id: str
    title: str
    values: tuple[Value, ...]
    positive_letters: bool = False
