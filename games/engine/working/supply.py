"""The forms that a match can bring in after the deal: similar cards, and cards to practise on."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from msgspec import Struct

from games.cards.answer_key import AnswerKey, answer_key
from games.cards.choices import choices_for
from games.cards.deck import LEVELS, STARTER, Deck, Form, Value
from games.cards.drawing import ENOUGH_FORMS
from games.engine.dealing import level_of
from games.engine.players import Player
from games.engine.settings import FITTED, Chosen
from games.learning.telling_apart import telling_forms

# More than a quick pupil gets through in a match, and a bound on the size of a deal.
MOST_SPARE_AT_A_LEVEL = 52

ByLevel: TypeAlias = tuple[tuple[str, ...], ...]


class Fit(Struct, frozen=True, array_like=True):
    """How cards are picked for one seat."""

    level: int | None = None
    """That of the deal. None where the levels are mixed."""
    follows_results: bool = False
    chooses: bool = False
    """Whether the seat gets four answers to choose among."""
    telling: tuple[str, ...] = ()
    """Forms that tell the seat's suspected mistakes apart, to be offered first."""


class Supply(Struct, frozen=True):
    fits: tuple[Fit, ...]
    spare: ByLevel
    """Forms that are on no card, shuffled."""
    dealt: ByLevel
    """The others, for when a small deck has no spare ones left."""
    choices: dict[str, tuple[str, ...]]


def supply(
    deck: Deck,
    chosen: Chosen,
    players: Sequence[Player],
    in_play: set[str],
    chance: Random,
    *,
    all_choose: bool = False,
    combining: bool = False,
) -> tuple[Supply, AnswerKey]:
    """With the key to every form in it. `in_play` has the texts on all cards, for all seats."""
    spare, dealt = [], []
    for level in LEVELS:
        texts = [form.text for value in deck.values for form in value.forms if form.level == level]
        chance.shuffle(texts)
        spare.append(tuple(text for text in texts if text not in in_play)[:MOST_SPARE_AT_A_LEVEL])
        dealt.append(tuple(text for text in texts if text in in_play))
    key = answer_key(deck, in_play.union(*spare), combining=combining)
    fits = tuple(_fit(player, deck, chosen, spare, all_choose) for player in players)

    # Choices take milliseconds each to make, so a starter types the cards of other levels.
    to_choose = {*spare[STARTER], *dealt[STARTER]}
    if all_choose or not all(map(_has_starters, deck.values)):
        to_choose = in_play.union(*(spare if all_choose else spare[: STARTER + 2]))
    texts = sorted(to_choose - set(key.simplest)) if any(fit.chooses for fit in fits) else []
    choices = {text: choices_for(text, key, chance) for text in texts}
    return Supply(fits, tuple(spare), tuple(dealt), choices), key


def _has_starters(value: Value) -> bool:
    return sum(form.level == STARTER for form in value.forms) >= ENOUGH_FORMS


def _fit(
    player: Player, deck: Deck, chosen: Chosen, spare: Sequence[Sequence[str]], all_choose: bool
) -> Fit:
    level = level_of(player, deck, chosen)
    forms = () if level is None else (Form(text, level) for text in spare[level])
    return Fit(
        level=level,
        follows_results=player.level is None and chosen["level"] == FITTED,
        chooses=all_choose or level == STARTER,
        telling=tuple(form.text for form in telling_forms(forms, player.suspected, deck.kind)),
    )
