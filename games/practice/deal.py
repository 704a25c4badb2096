"""Pick the forms that one pupil needs most, at their own level and at those they may move to."""

from collections.abc import Sequence
from random import Random
from statistics import median_low

from msgspec import Struct

from games.cards.answer_key import AnswerKey, answer_key
from games.cards.card import RANKS, Card, Suit
from games.cards.choices import choices_for
from games.cards.deck import LEVELS, STARTER, Deck, Form
from games.cards.forms import levels_off, without_forms
from games.engine import working
from games.engine.dealing import drawn_for, level_of
from games.engine.players import Player, Quota
from games.engine.settings import FITTED, Chosen
from games.learning.evidence import skills_of
from games.learning.fitting import FIRST_LEVEL, ease_of
from games.learning.telling_apart import telling_forms
from games.learning.training import CARDS_IN_A_PRACTICE_ROUND

# What a level too high or too low, and luck, count for beside a mastery from 0 to 1.
A_LEVEL, LUCK = 0.25, 0.15
# Cards that tell two mistakes apart may be of another skill than the round is about.
MOST_TELLING = 2


class Deal(Struct, frozen=True):
    key: AnswerKey
    cards: tuple[Card, ...]
    """The round as it goes while the level holds and no steps are shown."""
    supply: working.Supply | None = None
    """None in a round that has only its cards."""
    quota: Quota | None = None
    """As it stood before the round, in an assignment."""


def deal(chosen: Chosen, deck: Deck | None, players: Sequence[Player], chance: Random) -> Deal:
    assert deck is not None
    (player,) = players
    deck = _drawn(deck, player, chosen, chance)
    level = level_of(player, deck, chosen)
    ranked = _neediest_first(deck, player, level, chance)
    # An answer comes twice only where the deck has too few.
    wanted = dict.fromkeys([*_one_of_each_value(ranked), *(form.text for _place, form in ranked)])
    if player.quota:
        # The teacher has asked for a level, so it goes before different answers.
        off = {form.text: _off_level(form, level) for _place, form in ranked}
        wanted = dict.fromkeys(sorted(wanted, key=off.__getitem__))
    texts = list(wanted)[:CARDS_IN_A_PRACTICE_ROUND]
    chance.shuffle(texts)
    corners = chance.sample([(suit, rank) for suit in Suit for rank in RANKS], len(texts))
    cards = tuple(Card(number, *corners[number], text) for number, text in enumerate(texts))

    follows_results = player.level is None and chosen["level"] == FITTED
    own = FIRST_LEVEL if level is None else level
    if follows_results:
        # The skill may have led to harder cards, and misses go down from those.
        own = max(own, median_low(form.level for _place, form in ranked if form.text in texts))
    spare = []
    for each in LEVELS:
        others = [pair for pair in ranked if pair[1].level == each and pair[1].text not in texts]
        spare.append((*(texts if each == own else ()), *_one_of_each_value(others)))
    key = answer_key(deck, {text for forms in spare for text in forms})
    # One guess in four among choices would be right, so an assignment's answers are all typed.
    may_choose = not player.quota and (follows_results or own == STARTER)
    to_choose = spare[STARTER] if may_choose else ()
    supply = working.Supply(
        fits=(working.Fit(own, follows_results, chooses=True),),
        spare=tuple(spare),
        dealt=((),) * len(LEVELS),
        choices={text: choices_for(text, key, chance) for text in to_choose},
    )
    return Deal(key, cards, supply, player.quota)


def supply_of(dealt: Deal) -> working.Supply:
    if dealt.supply:
        return dealt.supply
    nothing: tuple[tuple[str, ...], ...] = ((),) * len(LEVELS)
    texts = tuple(card.text for card in dealt.cards)
    return working.Supply((working.Fit(1),), ((), texts, (), ()), nothing, {})


def _drawn(stock: Deck, player: Player, chosen: Chosen, chance: Random) -> Deck:
    """The whole stock's draws are cached, so one of those is used if it has enough new forms."""
    drawn = drawn_for([player], stock, chosen, chance)
    if not player.tried:
        return drawn
    level = level_of(player, drawn, chosen)
    fresh = _untried(drawn, player)
    at_level = [f.text for one in fresh.values for f in one.forms if not levels_off(f, level)]
    forms = (form.text for value in fresh.values for form in value.forms)
    if len(at_level) >= CARDS_IN_A_PRACTICE_ROUND and player.tried.keys().isdisjoint(forms):
        return fresh
    return drawn_for([player], _untried(stock, player), chosen, chance)


def _untried(deck: Deck, player: Player) -> Deck:
    """The last forms to come again are the missed ones, whose answers may have been shown."""
    missed = {text for text, was_right in player.tried.items() if not was_right}
    deck = without_forms(deck, missed, CARDS_IN_A_PRACTICE_ROUND)
    return without_forms(deck, player.tried, CARDS_IN_A_PRACTICE_ROUND)


def _off_level(form: Form, level: int | None) -> tuple[bool, int]:
    return (form.level == STARTER) != (level == STARTER), levels_off(form, level)


def _neediest_first(
    deck: Deck, player: Player, level: int | None, chance: Random
) -> list[tuple[int, Form]]:
    """Each form with its value's place. A skill may take a pupil to any level but the starter."""

    def rank(pair: tuple[int, Form]) -> tuple[bool, bool, float]:
        form = pair[1]
        lacks_the_skill = player.practising not in (None, *skills_of(form.text, deck.kind))
        cost = ease_of(form, deck, player.mastery) + A_LEVEL * levels_off(form, level)
        return (
            (form.level == STARTER) != (level == STARTER),
            lacks_the_skill,
            cost + LUCK * chance.random(),
        )

    forms = ((place, form) for place, value in enumerate(deck.values) for form in value.forms)
    ranked = sorted(forms, key=rank)
    at_level = (form for _place, form in ranked if not levels_off(form, level))
    telling = telling_forms(at_level, player.suspected, deck.kind)[:MOST_TELLING]
    return sorted(ranked, key=lambda pair: pair[1] not in telling)


def _one_of_each_value(ranked: Sequence[tuple[int, Form]]) -> list[str]:
    """So that no answer comes twice."""
    first: dict[int, str] = {}
    for place, form in ranked:
        first.setdefault(place, form.text)
    return list(first.values())
