"""What a seat holds and could play, so that a replay shows what was missed."""

from collections.abc import Iterator
from itertools import permutations

from msgspec import Struct

from games.cards.answer_key import Operation
from games.cards.card import Card
from games.eights.feedback import Worked
from games.eights.history import Kind, reason
from games.eights.judging import may_follow
from games.eights.state import State


class Playable(Struct, frozen=True):
    worked: Worked
    reason: Kind | None
    """None where the card does not follow."""


class Chances(Struct, frozen=True):
    top: Worked
    has_turn: bool
    hand: tuple[Playable, ...]
    combinations: tuple[tuple[Card, Operation, Card], ...]


def chances(state: State, seat: int) -> Chances:
    key, hand = state.deal.key, state.seats[seat].hand
    has_turn = state.turn == seat and not state.ended

    def playable(card: Card) -> Playable:
        follows = has_turn and may_follow(card, state.top, state.suit, key)
        return Playable(
            Worked(card, key.simplify(card.text)), reason(state, card) if follows else None
        )

    return Chances(
        top=Worked(state.top, key.simplify(state.top.text)),
        has_turn=has_turn,
        hand=tuple(map(playable, hand)),
        combinations=tuple(_combinations(state, hand)) if has_turn else (),
    )


def _combinations(state: State, hand: tuple[Card, ...]) -> Iterator[tuple[Card, Operation, Card]]:
    for op in state.deal.rules.operations:
        for left, right in permutations(hand, 2):
            is_mirrored = op in "+*" and left.handle > right.handle
            if not is_mirrored and state.deal.key.makes(left.text, op, right.text, state.top.text):
                yield left, op, right
