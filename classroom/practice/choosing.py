"""Which deck a pupil practises with."""

from datetime import timedelta
from functools import lru_cache
from random import Random
from threading import Lock

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from msgspec.structs import replace

from classroom.library import generating
from classroom.play.models import Lesson, Table
from classroom.roster.models import Student
from games.cards.builtin import DEFAULT_DECK, TITLES, builtin_deck
from games.cards.deck import STARTER, Deck, Form, Value
from games.learning.evidence import skills_of
from games.learning.training import CARDS_IN_A_PRACTICE_ROUND, DECK_FOR
from games.messages import Refusal

# Values that must have an untried form of the skill, for a round to be about that skill.
ENOUGH_VALUES = 6
MOST_NEW_DECKS = 3
SECONDS_TO_WAIT = 0.1
REMEMBERED_FOR = timedelta(weeks=2)

_generating = Lock()


def deck_of_last_lesson(pupil: Student) -> Deck:
    """Also of a lesson that went on to a game with plain cards."""
    with_decks = Table.objects.exclude(setup__deck_json="").select_related("setup")
    had_deck = ~Q(setup__deck_json="") | Exists(with_decks.filter(lesson=OuterRef("pk")))
    lessons = Lesson.objects.filter(had_deck, school_class__students=pupil)
    last = lessons.select_related("setup").first()
    deck = last and (last.setup.deck or with_decks.filter(lesson=last).latest("pk").setup.deck)
    return deck or builtin_deck(DEFAULT_DECK)


def fresh_deck(pupil: Student, skill: str | None) -> Deck:
    """One that trains the skill, with the forms that the pupil has not tried lately."""
    lately = pupil.evidence.filter(day__gte=timezone.localdate() - REMEMBERED_FOR)
    tried = set(lately.values_list("text", flat=True))
    deck = deck_of_last_lesson(pupil)
    if _values_with(skill, deck, set()) < ENOUGH_VALUES:
        rival = builtin_deck(DECK_FOR.get(skill or "", DEFAULT_DECK))
        deck = max(deck, rival, key=lambda deck: _values_with(skill, deck, set()))
    wanted = min(_values_with(skill, deck, set()), ENOUGH_VALUES)
    for number in range(MOST_NEW_DECKS if deck.id in TITLES else 0):
        if _values_with(skill, deck, tried) >= wanted:
            break
        # While one is being made, others make do with the forms that there are.
        if not _generating.acquire(timeout=SECONDS_TO_WAIT):
            break
        try:
            deck = _generated(deck.id, number)
        except Refusal:
            break
        finally:
            _generating.release()
    return _without(tried, deck)


@lru_cache(maxsize=len(TITLES) * MOST_NEW_DECKS)
def _generated(topic_id: str, number: int) -> Deck:
    """The same few for every pupil, since making one takes seconds."""
    return replace(generating.on_topic(topic_id, Random(f"practice {number}")), id=topic_id)


def _values_with(skill: str | None, deck: Deck, tried: set[str]) -> int:
    """Starter forms don't count, since most pupils never get them."""

    def is_wanted(form: Form) -> bool:
        is_fresh = form.level != STARTER and form.text not in tried
        return is_fresh and (skill is None or skill in skills_of(form.text, deck.kind))

    return sum(any(map(is_wanted, value.forms)) for value in deck.values)


def _without(tried: set[str], deck: Deck) -> Deck:
    """The tried forms stay where there would be too few values left for a round."""

    def values_left(is_starter: bool) -> int:
        return sum(
            any((f.level == STARTER) == is_starter and f.text not in tried for f in value.forms)
            for value in deck.values
        )

    has_enough = {kind: values_left(kind) >= CARDS_IN_A_PRACTICE_ROUND for kind in (False, True)}

    def fresh(value: Value) -> Value:
        gone = [f for f in value.forms if f.text in tried and has_enough[f.level == STARTER]]
        return replace(value, forms=tuple(form for form in value.forms if form not in gone))

    return replace(deck, values=tuple(map(fresh, deck.values)))
