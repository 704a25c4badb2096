"""Nine cards of each rank in play, and the nine faces that a rank can show.

A card is a number: its rank times nine, plus the face that it is dealt with. Ranks count from 0.
With more players than values, a rank has nine more cards, numbered as if it were 13 ranks higher.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from msgspec import Struct

from games.cards.answer_key import AnswerKey, answer_key
from games.cards.card import RANKS, Suit
from games.cards.deck import Deck
from games.cards.drawing import units_of
from games.engine import working
from games.engine.dealing import Forms, drawn_for
from games.engine.players import Player
from games.engine.settings import Chosen
from games.nine_alike.rules import HAND_SIZE, HEAD_START, Rules, rules_from

# By face: two full decks and one suit of a third.
SUITS = (*Suit, *Suit, Suit.SPADES)
MS_UNTIL_AWAY, MS_UNTIL_AWAY_WITH_MATHS = 60_000, 120_000
# A pupil without a time limit can walk away too.
PERCENT_WITHOUT_LIMIT = 400

Hands: TypeAlias = tuple[tuple[int, ...], ...]
Faces: TypeAlias = tuple[tuple[str, ...], ...]
"""By rank and face. The first face is the simplest form."""


class Deal(Struct, frozen=True):
    """All that is settled before the first move. Later rounds are dealt in the log."""

    rules: Rules
    key: AnswerKey
    forms: tuple[Faces, ...]
    """By seat, and empty with plain cards."""
    patience_ms: tuple[int, ...]
    """How long each seat can go without a move before it counts as away."""
    dealer: int
    hands: Hands
    supply: working.Supply | None = None
    """Where cards are worked out. Then `forms` is for the first hands alone."""
    head_start: int = 0
    """How many of each hand's first cards are alike and show one form, as those of a swap do."""

    def text(self, seat: int, rank: int, face: int) -> str:
        return self.forms[seat][rank][face] if self.forms else ""


def rank_of(card: int) -> int:
    return card // HAND_SIZE % len(RANKS)


def points_for(rank: int) -> int:
    return rank + 2


def deal(chosen: Chosen, deck: Deck | None, players: Sequence[Player], chance: Random) -> Deal:
    rules = rules_from(chosen, len(players), has_maths=deck is not None)
    deck = deck and drawn_for(players, deck, chosen, chance)
    forms = _faces(deck, chosen, players, chance) if deck else ()
    in_play = {text for ranks in forms for faces in ranks for text in faces}
    patience = MS_UNTIL_AWAY_WITH_MATHS if deck else MS_UNTIL_AWAY
    if deck and rules.has_work:
        supply, key = working.supply(deck, chosen, players, in_play, chance)
    else:
        supply, key = None, answer_key(deck, in_play) if deck else AnswerKey()
    head_start = HEAD_START if rules.has_work else 0
    return Deal(
        rules=rules,
        key=key,
        forms=forms,
        patience_ms=tuple(
            patience * (player.time_percent or PERCENT_WITHOUT_LIMIT) // 100 for player in players
        ),
        dealer=chance.randrange(len(players)),
        hands=shuffled_hands(rules, key, len(players), head_start, chance),
        supply=supply,
        head_start=head_start,
    )


def shuffled_hands(
    rules: Rules, key: AnswerKey, players: int, head_start: int, chance: Random
) -> Hands:
    """Plain hands come sorted. With maths, sorting is the exercise. A head start comes first."""
    nines = (divmod(nine, len(key.simplest) or players) for nine in range(players))
    firsts = [(again * len(RANKS) + rank) * HAND_SIZE for again, rank in nines]
    in_order = [first + face for first in firsts for face in range(HAND_SIZE)]
    cards = chance.sample(in_order, len(in_order))
    if head_start:
        # The first face is the simplest form, which would leave nothing to work out.
        starts = [
            chance.sample(range(first + 1, first + HAND_SIZE), head_start)
            for first in chance.sample(firsts, players)
        ]
        rest = [card for card in cards if not any(card in start for start in starts)]
        return tuple((*start, *rest[seat::players]) for seat, start in enumerate(starts))
    hands = (cards[seat::players] for seat in range(players))
    return tuple(tuple(hand if rules.has_maths else sorted(hand)) for hand in hands)


def _faces(
    deck: Deck, chosen: Chosen, players: Sequence[Player], chance: Random
) -> tuple[Faces, ...]:
    in_play = _values_in_play(deck, min(len(players), len(deck.values)), chance)
    forms = Forms(deck, chosen, chance)
    by_seat = (forms.dealt_to(player, HAND_SIZE) for player in players)
    return tuple(tuple(tuple(own[value]) for value in in_play) for own in by_seat)


def _values_in_play(deck: Deck, count: int, chance: Random) -> list[int]:
    """In as few units as can be, since the piles show their values and a card names its unit."""
    places, units = range(len(deck.values)), units_of(deck)
    if not any(units):
        return chance.sample(places, count)
    shuffled = chance.sample(places, len(places))
    return sorted(shuffled, key=lambda at: (-units.count(units[at]), units[at]))[:count]
