"""Draws a position as text, on a small deck of its own. Seat 0 holds `hand` and has the turn."""

from contextlib import contextmanager
from functools import cache
from itertools import count
from random import Random

import pytest

from games import algebra
from games.cards.answer_key import answer_key
from games.cards.card import Card, Suit
from games.cards.deck import Deck, Form, Value
from games.eights import EIGHTS
from games.eights.deal import Deal
from games.eights.rules import rules_from
from games.engine.match import Match
from games.engine.working import Fit, Supply
from games.messages import Refusal

VALUES = ("0", "1", "2", "7", "x", "-x", "2x", "3x", "x+1", "x+2", "2x+2", "x^2", "1/2")
SUITS = {suit.symbol: suit for suit in Suit}
OTHER_HAND = ("J♠ 7", "Q♥ 7", "K♦ 7")
STOCK = tuple(f"{rank}♣ 7" for rank in ("2", "3", "5", "6", "7", "9", "10", "J", "Q", "K", "A"))


def eights(
    top="5♠ x",
    hand=("2♠ 1", "3♥ 2", "4♦ 3x"),
    *,
    named=None,
    others=(OTHER_HAND,),
    stock=STOCK,
    spare=(),
    **variants,
):
    """A classic match, with any variants. With `named`, the last seat has just played `top`.

    Without `spare` forms, the deal has no supply.
    """
    rules = rules_from(EIGHTS.choose({name: str(to) for name, to in variants.items()}, "classic"))
    hands = [list(hand), *map(list, others)]
    if named:
        hands[-1].append(top)
    piles = [*hands, ["A♦ 7" if named else top], stock]
    cards = [_card(handle, text) for handle, text in enumerate(t for pile in piles for t in pile)]
    handles = count()
    *dealt, (first,), rest = (tuple(next(handles) for _ in pile) for pile in piles)
    texts = {card.text for card in cards}
    forms = {*texts, *spare}
    key = answer_key(_deck_of(forms), forms, combining=bool(rules.operations))
    choices = {t: _choices(t) for t in forms - set(VALUES) if rules.show_work == "choose"}
    on_cards = tuple(sorted(texts - set(VALUES)))
    fits = (Fit(1, chooses=bool(choices)),) * len(hands)
    supply = Supply(fits, ((), tuple(spare), (), ()), ((), on_cards, (), ()), choices)
    deal = Deal(
        rules=rules,
        key=key,
        cards=tuple(cards),
        fitted=({},) * len(hands),
        choices=choices,
        turn_ms=(rules.turn_seconds and rules.turn_seconds * 1000,) * len(hands),
        dealer=len(hands) - (2 if named else 1),
        hands=tuple(dealt),
        top=first,
        stock=rest,
        supply=supply if spare else None,
    )
    position = Position(EIGHTS, deal)
    if named:
        corner, text = top.split(" ", 1)
        position.play(corner, suit=named, answer=_simplest(text))
    return position


class Position(Match):
    """A match with a clock. Moves go in as a browser sends them, by default from the turn."""

    now = 0

    def move(self, do, *, by=None, seen=None, **details):
        seat = self.turn if by is None else by
        move = self.read_move({"do": do, **details})
        self.append(self.decide(seat, move, self.now, Random(0), seen))
        return self

    def play(self, corner, *, suit=None, **details):
        return self.move("play", card=self.handle(corner), suit=SUITS.get(suit), **details)

    def solve(self, text, answer, *, by=0, **details):
        task = self.state.seats[by].sheet.task_for(text)
        return self.move("solve", by=by, task=task.key, answer=answer, **details)

    def tasks(self, seat=0):
        return [(task.text, task.place) for task in self.view(seat).tasks]

    def combine(self, text, *, top=0, **details):
        left, op, right = text.split()
        cards = [self.handle(left), self.handle(right)]
        return self.move("combine", cards=cards, op=op, top=top, **details)

    def draw(self, times=1):
        for _ in range(times):
            self.move("draw")
        return self

    def give_up(self):
        while self.view(self.turn).controls.may_draw:
            self.draw()
        return self.move("pass")

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        return self

    def time_out(self):
        self.now = self.deadline
        self.append(self.expire(self.now, Random(0)))
        return self

    def stop(self):
        self.append(self.end(self.now, Random(0)))
        return self

    def handle(self, corner):
        return next(card.handle for card in self.deal.cards if str(card).startswith(corner))

    def hand(self, seat=0):
        return [str(held.card) for held in self.view(seat).hand]

    def fault(self, seat=0):
        feedback = self.view(seat).feedback
        return feedback and feedback.fault

    @property
    def top(self):
        return str(self.view(0).pile.top)

    @property
    def turn(self):
        return self.view(0).status.turn

    @contextmanager
    def refuses(self, code):
        before = self.state
        with pytest.raises(Refusal) as refusal:
            yield
        assert refusal.value.code == code
        assert self.state == before


def _card(handle, text):
    corner, expression = text.split(" ", 1)
    return Card(handle, SUITS[corner[-1]], corner[:-1], expression)


def _deck_of(texts):
    forms = sorted(texts - set(VALUES))
    values = (Value(v, tuple(Form(t, 1) for t in forms if _simplest(t) == v)) for v in VALUES)
    return Deck("drawn", "Drawn", tuple(values))


@cache
def _simplest(text):
    return next(v for v in VALUES if algebra.equivalent(algebra.parse(text), algebra.parse(v)))


def _choices(text):
    return ("0", "7", _simplest(text), "1/2")
