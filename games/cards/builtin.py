"""The decks that come with Kortlek. `scripts/remake-decks` writes their files."""

from functools import cache
from importlib.resources import files

from games.cards.deck import Deck
from games.cards.deck_file import read_as_written
from games.cards.topics import TOPICS
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

DEFAULT_DECK = "linear"
# What is asked for, instead of a deck's id, to play without maths.
PLAIN = "plain"
TITLES = {topic.id: topic.title for topic in TOPICS.values()}


def builtin_decks() -> list[Deck]:
    return [builtin_deck(deck_id) for deck_id in TITLES]


@cache
def builtin_deck(deck_id: str) -> Deck:
    if deck_id not in TITLES:
        template = _("There is no deck “%(name)s”. There are: %(known)s.")
        raise Refusal("deck", Message(template, name=deck_id[:40], known=", ".join(TITLES)))
    content = (files("games.cards") / "decks" / f"{deck_id}.txt").read_text("utf-8")
    return read_as_written(content, deck_id)[0]
