"""Does a deck's algebra while pupils log in, so that neither the deal nor a move waits for it."""

from contextlib import suppress
from functools import lru_cache

from django.conf import settings
from django.utils import translation

from classroom import jobs
from classroom.play.dealing import matches, shuffling
from classroom.play.models import Lesson, Setup
from classroom.ui.templatetags.cards import card
from classroom.ui.templatetags.explanations import worked_steps
from games.algebra import Unreadable
from games.cards.deck import Deck
from games.engine.players import Strength
from games.learning.evidence import skills_of

_warm: set[tuple[int, str]] = set()


def warm_caches() -> None:
    """Not for lessons that have begun: after a restart, the pupils who come back go first."""
    open_lessons = Lesson.objects.filter(ended=None)
    if not open_lessons.exists():
        return
    coming = set(open_lessons.filter(tables=None).values_list("setup", "school_class__language"))
    new = coming - _warm
    _warm.intersection_update(coming)
    _warm.update(new)
    jobs.run_deal(shuffling.import_the_games)
    for setup_id, language in new:
        if setup := Setup.objects.filter(pk=setup_id).first():
            # A deal that is thrown away does most of the worker's algebra.
            matches.shuffle(setup, [Strength.MEDIUM] * setup.game.best_players)
            if setup.deck:
                _warm_cards(setup.deck, language or settings.LANGUAGE_CODE)


@lru_cache(maxsize=8)
def _warm_cards(deck: Deck, language: str) -> None:
    """Each card is rendered, and after a wrong play its mistakes and steps are worked out."""
    kind, values = deck.kind, deck.values
    with translation.override(language), suppress(Unreadable):
        for value, other in zip(values, values[1:] + values[:1], strict=True):
            for text in (value.simplest, *(form.text for form in value.forms)):
                card(text=text)
                skills_of(text, kind)
                kind.mistake_behind(kind.parse(text), kind.parse(other.simplest))
                worked_steps(text, kind, value.simplest)
