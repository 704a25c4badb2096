"""The first use of each form in a deck takes milliseconds of algebra, which a table would wait for.

The algebra is remembered, and so is its markup. So both are made beforehand, while pupils log in.
"""

from functools import lru_cache

from django.conf import settings
from django.utils import translation

from classroom.play.dealing.chance import DealersChance
from classroom.play.models import Lesson, Setup
from classroom.ui.templatetags import cards, maths
from classroom.ui.templatetags.explanations import worked_steps
from games.cards.answer_key import AnswerKey
from games.cards.deck import LEVELS, Deck
from games.engine.game import AnyGame
from games.engine.players import Player
from games.learning.diagnosis import diagnose
from games.learning.evidence import skills_of

_rehearsed: set[tuple[int, str]] = set()


def rehearse_coming_deals() -> None:
    """Not lessons that have begun: after a restart, the pupils who are coming back go first."""
    lessons = Lesson.objects.filter(ended=None, tables=None)
    coming = set(lessons.values_list("setup", "school_class__language"))
    for setup_id, language in coming - _rehearsed:
        if (setup := Setup.objects.filter(pk=setup_id).first()) and setup.deck:
            rehearse_deals(setup)
            _rehearse_forms(setup.deck, language or settings.LANGUAGE_CODE)
    _rehearsed.clear()
    _rehearsed.update(coming)


def rehearse_deals(setup: Setup) -> None:
    if setup.deck:
        _rehearse_deals(setup.game, tuple(setup.chosen.items()), setup.deck)


@lru_cache(maxsize=32)
def _rehearse_deals(game: AnyGame, chosen: tuple[tuple[str, str], ...], deck: Deck) -> None:
    for level in LEVELS:
        game.deal(dict(chosen), deck, [Player(level)] * game.best_players, DealersChance())


def _rehearse_forms(deck: Deck, language: str) -> None:
    key = AnswerKey().with_kind(deck.kind)
    with translation.override(language):
        for value, other in zip(deck.values, deck.values[1:] + deck.values[:1], strict=True):
            for text in (value.simplest, *(form.text for form in value.forms)):
                for typeset in maths.maths, maths.silent_maths, cards.fit:
                    typeset(text)
                skills_of(text, deck.kind)
                diagnose(text, other.simplest, key)
                worked_steps(text, deck.kind, value.simplest)
