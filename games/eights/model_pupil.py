"""How a simulated pupil plays: by the suits, and by the simplest forms that the view shows."""

from collections import Counter
from random import Random

from games.cards.answer_key import AnswerKey
from games.cards.card import Suit
from games.eights import moves
from games.eights.deal import EIGHT
from games.eights.moves import Move
from games.eights.view import HandCard, View
from games.engine.working import Solve


def next_move(view: View, key: AnswerKey, chance: Random) -> Move | None:
    """In their turn they work out what could be played, and the rest before they draw."""
    by_suit = {held.task for held in view.hand if _follows_by_corner(held, view)}
    tasks = sorted(view.tasks, key=lambda task: task.key not in by_suit)
    if not view.controls.may_play:
        return Solve(tasks[0].key, "") if tasks else None

    playable = [held for held in view.hand if not held.task and _follows(held, view)]
    has_best = any(held.earns for held in playable)
    for task in tasks:
        may_earn = task.key in by_suit and not task.hint and not task.is_similar
        if task.place != "practice" and (not playable or (may_earn and not has_best)):
            return Solve(task.key, "")
    if playable:
        return _play(max(playable, key=lambda held: _liking(held, view)), view)
    return moves.Draw() if view.controls.may_draw else moves.Pass()


def _follows_by_corner(held: HandCard, view: View) -> bool:
    return held.card.rank == EIGHT or held.card.suit == (view.pile.named or view.pile.top.suit)


def _follows(held: HandCard, view: View) -> bool:
    top = view.pile.simplest or view.pile.top.text
    return _follows_by_corner(held, view) or (held.simplest or held.card.text) == top


def _liking(held: HandCard, view: View) -> tuple[bool, bool, int]:
    is_eight = held.card.rank == EIGHT
    return held.earns, not is_eight, _suits(held, view)[held.card.suit]


def _play(held: HandCard, view: View) -> moves.Play:
    suits = _suits(held, view)
    named = max(Suit, key=lambda suit: suits[suit]) if held.card.rank == EIGHT else None
    return moves.Play(held.key, suit=named, call=True)


def _suits(played: HandCard, view: View) -> Counter[Suit]:
    left = (held.card for held in view.hand if held is not played)
    return Counter(card.suit for card in left if card.rank != EIGHT)
