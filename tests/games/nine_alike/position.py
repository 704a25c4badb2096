"""A table written as text. `nine_alike("222233333", "333322222")` is two hands by rank."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from games.cards.card import RANKS
from games.engine.match import Match
from games.engine.players import Player
from games.engine.working import Solve
from games.messages import Refusal
from games.nine_alike import NINE_ALIKE, moves
from tests.fixed_decks import fixed_deck

THREE_HANDS = ("222222233", "333333344", "444444422")


def cards_of(hands):
    faces = Counter()

    def card(rank):
        faces[rank] += 1
        return 9 * RANKS.index(rank) + faces[rank] - 1

    return tuple(tuple(card(rank) for rank in hand) for hand in hands)


def nine_alike(*hands, deck=None, players=None, started=True, seed=0, **rules):
    """Classic rules, with seat 0 as the dealer."""
    hands = hands or THREE_HANDS
    chosen = NINE_ALIKE.choose({name: str(value) for name, value in rules.items()}, "classic")
    players = players or [Player()] * len(hands)
    deal = NINE_ALIKE.deal(chosen, deck and fixed_deck(deck), players, Random(seed))
    deal = replace(deal, dealer=0, hands=cards_of(hands), head_start=0)
    table = Table(Match(NINE_ALIKE, deal), Random(seed))
    if started:
        table.do(0, moves.Start())
    return table


def refused(code):
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == code)


class Table:
    def __init__(self, match, chance):
        self.match, self.chance, self.now = match, chance, 0
        self.view, self.history = match.view, match.history

    @property
    def state(self):
        return self.match.state

    def do(self, seat, move, seen=None):
        self.match.append(self.match.decide(seat, move, self.now, self.chance, seen))

    def expire(self):
        self.now = self.match.deadline
        self.match.append(self.match.expire(self.now, self.chance))

    def hand(self, seat):
        return "".join(RANKS[held.rank] for held in self.state.seats[seat].hand)

    def handles(self, seat, ranks):
        hand, found = self.state.seats[seat].hand, []
        for rank in ranks:
            free = (held for held in hand if held.handle not in found)
            found.append(next(held.handle for held in free if RANKS[held.rank] == rank))
        return tuple(found)

    def offer(self, seat, ranks):
        return self.offer_handles(seat, self.handles(seat, ranks))

    def offer_handles(self, seat, handles):
        """Gives the offer's number, unless it did not stand."""
        self.do(seat, moves.Offer(handles))
        offer = self.state.seats[seat].offer
        return offer and offer.number

    def take(self, seat, offer, ranks, seen=None):
        self.do(seat, moves.Take(offer, self.handles(seat, ranks)), seen)

    def answer(self, seat, text=None):
        """The first open task, and rightly unless `text` is given."""
        task = self.view(seat).tasks[0]
        self.do(seat, Solve(task.key, text or self.match.deal.key.simplify(task.text)))

    def work_out(self, seat):
        while self.view(seat).unworked:
            self.answer(seat)

    def stop(self, seat, seen=None):
        self.do(seat, moves.Stop(), seen)
