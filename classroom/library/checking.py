"""The verdict on a teacher's deck, worked out once for each state of its cards."""

from functools import lru_cache

from msgspec.structs import replace

from classroom import jobs
from classroom.library import workload
from classroom.library.models import TeacherDeck
from games.cards.deck import Deck
from games.cards.verdict import Verdict, check_deck


def check(stored: TeacherDeck) -> Verdict | None:
    """Also notes whether the deck can be played. None where the server is too busy to say."""
    try:
        verdict = _verdict(cards_of(stored.deck), stored.owner_id)
    except jobs.Busy:
        return None
    if stored.playable != verdict.playable:
        stored.playable = verdict.playable
        unchanged = TeacherDeck.objects.filter(pk=stored.pk, revision=stored.revision)
        unchanged.update(playable=verdict.playable)
    return verdict


def cards_of(deck: Deck) -> Deck:
    """All that a verdict depends on."""
    return replace(deck, id="", title="")


@lru_cache(maxsize=128)
def _verdict(deck: Deck, teacher_id: int) -> Verdict:
    with workload.limited(teacher_id):
        return jobs.run(check_deck, deck, with_exposing=False)
