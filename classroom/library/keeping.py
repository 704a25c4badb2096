"""Storing decks. An edit is applied to the deck as it is now, so two tabs never overwrite."""

import re
from collections.abc import Callable
from itertools import count

import msgspec
from django.db import transaction
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext
from msgspec.structs import replace

from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.jobs import Busy
from classroom.library import checking, limits
from classroom.library.listing import listing_of
from classroom.library.models import TeacherDeck
from games.cards.deck import LONGEST_TEXT, Deck, check_limits, count_forms
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

TOKENS_KEPT = 100
TRIES = 3


def create(teacher: Teacher, make: Callable[[], Deck]) -> TeacherDeck:
    """`make` is called only if the teacher has room for one more."""
    earlier = _titles_if_room(teacher)
    deck = make()
    with transaction.atomic():
        locks.lock_names([f"decks of teacher {teacher.pk}"])
        # The same request sent twice at once makes one deck.
        for twin in teacher.decks.exclude(pk__in=earlier).filter(revision=1):
            is_alike = checking.cards_of(twin.deck) == checking.cards_of(deck)
            if is_alike and twin.title == _unused(_one_line(deck.title), list(earlier.values())):
                return twin
        titles = list(_titles_if_room(teacher).values())
        deck = replace(deck, title=_unused(_one_line(deck.title), titles))
        stored = teacher.decks.create(**_fields_of(deck))
    checking.check(stored)
    return stored


def _titles_if_room(teacher: Teacher) -> dict[int, str]:
    titles = dict(teacher.decks.values_list("pk", "title"))
    if len(titles) >= limits.MOST_DECKS:
        problem = _("You can have at most %(most)s decks. Delete one first.")
        raise Refusal("limit", Message(problem, most=limits.MOST_DECKS))
    return titles


def change(stored: TeacherDeck, edit: Callable[[Deck], Deck], token: str) -> bool:
    """Whether the deck changed. No transaction is open, since an edit can take seconds."""
    for _try in range(TRIES):
        if token in stored.tokens:
            return True
        deck = edit(stored.deck)
        if deck == stored.deck:
            return False
        check_limits(len(deck.values), count_forms(deck))
        if _write(stored, deck, stored.deck_json, token):
            return True
    raise Busy(Message(_("The deck is being changed in another tab.")))


def undo(stored: TeacherDeck, revision: int, token: str) -> None:
    """Take back the edit that made this revision, unless that would lose a later one."""
    if token in stored.tokens:
        return
    if stored.revision == revision and stored.previous_json:
        before = msgspec.json.decode(stored.previous_json, type=Deck)
        if _write(stored, before, "", token):
            return
    raise Refusal("stale", Message(_("The deck has changed since, so that can't be undone.")))


def _write(stored: TeacherDeck, deck: Deck, previous_json: str, token: str) -> bool:
    deck = replace(deck, title=_one_line(deck.title))
    written = TeacherDeck.objects.filter(pk=stored.pk, revision=stored.revision).update(
        **_fields_of(deck),
        previous_json=previous_json,
        revision=stored.revision + 1,
        tokens=[*stored.tokens, token][-TOKENS_KEPT:],
        playable=stored.playable and checking.cards_of(deck) == checking.cards_of(stored.deck),
        edited=timezone.now(),
    )
    try:
        stored.refresh_from_db()
    except TeacherDeck.DoesNotExist:
        raise Http404 from None
    return bool(written)


def _fields_of(deck: Deck) -> dict[str, str]:
    return {
        "title": deck.title,
        "listing_json": msgspec.json.encode(listing_of(deck)).decode(),
        "deck_json": msgspec.json.encode(replace(deck, id="")).decode(),
    }


def _one_line(title: str) -> str:
    return " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", title).split()) or gettext("New deck")


def _unused(title: str, taken: list[str]) -> str:
    numbered = (f"{title[: LONGEST_TEXT - 6]} ({number})" for number in count(2))
    return title if title not in taken else next(each for each in numbered if each not in taken)
