"""Which deck a pupil practises with."""

from functools import lru_cache
from random import Random
from threading import Lock

from django.db.models import Exists, OuterRef, Q
from msgspec.structs import replace

from classroom.library import generating
from classroom.play.models import Lesson, Table
from classroom.roster.models import Student
from games.cards.builtin import DEFAULT_DECK, TITLES, builtin_deck
from games.cards.deck import Deck, Value
from games.learning.evidence import skills_of
from games.learning.training import CARDS_IN_A_PRACTICE_ROUND, DECK_FOR
from games.messages import Refusal

# Values that must have an untried form of the skill, for a round to be about that skill.
ENOUGH_VALUES = 6
MOST_NEW_DECKS = 3
SECONDS_TO_WAIT = 0.1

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
    """Forms that the pupil has not tried, and those with the skill where a value has any."""
    tried = set(pupil.evidence.values_list("text", flat=True))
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
    return _narrowed(deck, skill, tried)


@lru_cache(maxsize=len(TITLES) * MOST_NEW_DECKS)
def _generated(topic_id: str, number: int) -> Deck:
    """The same few for every pupil, since making one takes seconds."""
    return replace(generating.on_topic(topic_id, Random(f"practice {number}")), id=topic_id)


def _trains(skill: str | None, text: str, deck: Deck) -> bool:
    return skill is None or skill in skills_of(text, deck.kind)


def _values_with(skill: str | None, deck: Deck, tried: set[str]) -> int:
    return sum(
        any(form.text not in tried and _trains(skill, form.text, deck) for form in value.forms)
        for value in deck.values
    )


def _narrowed(deck: Deck, skill: str | None, tried: set[str]) -> Deck:
    """The deal favours any weak skill, so values without this one stay only to fill the round."""

    def narrow(value: Value) -> Value:
        fresh = tuple(form for form in value.forms if form.text not in tried) or value.forms
        wanted = tuple(form for form in fresh if _trains(skill, form.text, deck))
        return replace(value, forms=wanted or fresh)

    def fit(value: Value) -> tuple[bool, bool, bool]:
        texts = [form.text for form in value.forms]
        trains = any(_trains(skill, text, deck) for text in texts)
        return not tried.issuperset(texts), trains, bool(texts)

    values = [narrow(value) for value in deck.values]
    best = sorted(values, key=fit, reverse=True)
    kept = best[:CARDS_IN_A_PRACTICE_ROUND] + [value for value in best if all(fit(value))]
    return replace(deck, values=tuple(v if v in kept else replace(v, forms=()) for v in values))
