"""What is wrong with a deck, and how well it would play."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from games.algebra import (
    Extent,
    Unreadable,
)
from games.algebra.limits import MAX_WORK_FOR_A_DECK, TooMuchWork, shared_budget
from games.cards import problems
from games.cards.answer_key import OPERATIONS
from games.cards.card_text import CARD, CORNER, card_or_none, fits, read_card
from games.cards.combining_values import ENOUGH_HANDS
from games.cards.deck import (
    FEWEST_VALUES,
    MOST_FORMS,
    STARTER,
    Deck,
    Form,
    Value,
    check_limits,
    count_forms,
)
from games.cards.drawing import hands_that_combine
from games.cards.problems import Problem
from games.cards.sorting import simplest_text
from games.kinds import DeckKind
from games.kinds.kind import Maths
from games.messages import Refusal

_MOST_TRIED_FOR_MISTAKES = 300
_WORK_FOR_A_WRONG_FORM = 20_000


@dataclass(frozen=True)
class Verdict:
    problems: tuple[Problem, ...]
    combining: float | None = None
    """The share of seven-card hands with a combination for a random top card.

    None for a kind without combinations, and while a value is missing.
    """
    exposing: float | None = None
    """The share of the right forms at levels 1 to 3 on which a mistake gives another value.

    None where there are none, or it is too much work to find out.
    """

    @property
    def hands_in_100(self) -> int | None:
        return None if self.combining is None else _in_100(self.combining)

    @property
    def blocking(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.blocks]

    @property
    def playable(self) -> bool:
        return not self.blocking

    def at(self, value: int | None = None, form: int | None = None) -> list[Problem]:
        """The problems of the deck as a whole, of one value or of one form."""
        return [found for found in self.problems if (found.value, found.form) == (value, form)]


def check_deck(deck: Deck, *, with_exposing: bool = True) -> Verdict:
    """It can take seconds."""
    try:
        check_limits(len(deck.values), count_forms(deck))
    except Refusal as refusal:
        return Verdict((problems.refused(refusal),))
    return _Check(deck).verdict(with_exposing)


class _Check:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.kind = deck.kind
        self.values = [card_or_none(value.simplest, self.kind) for value in deck.values]
        self.index = self.kind.index_of(self.values)
        self.right_forms: list[Maths] = []
        self.has_enough_values = sum(bool(one.forms) for one in deck.values) >= FEWEST_VALUES

    def verdict(self, with_exposing: bool) -> Verdict:
        found = [] if self.has_enough_values else [problems.TOO_FEW_VALUES]
        for place, value in enumerate(self.deck.values):
            found += [problem.placed(place) for problem in self.of_value(place, value)]
            seen: set[tuple[str, str]] = set()
            for number, form in enumerate(value.forms):
                own = self.of_form(form, place, seen)
                found += [problem.placed(place, number) for problem in own]
        combining = self.combining()
        if combining is not None and (hands := _in_100(combining)) < _in_100(ENOUGH_HANDS):
            found.append(problems.few_combinations(hands, _in_100(ENOUGH_HANDS)))
        return Verdict(tuple(found), combining, self.exposing() if with_exposing else None)

    def exposing(self) -> float | None:
        exposed = 0
        tried = self.right_forms[:: ceil(len(self.right_forms) / _MOST_TRIED_FOR_MISTAKES) or 1]
        try:
            with shared_budget(MAX_WORK_FOR_A_DECK):
                for right in tried:
                    exposed += self.index.exposes_a_mistake(right)
        except TooMuchWork:
            return None
        return exposed / len(tried) if tried else None

    def of_value(self, place: int, value: Value) -> Iterator[Problem]:
        if not value.simplest.strip():
            yield problems.NO_SIMPLEST
        else:
            try:
                yield from self.of_simplest(place, read_card(value.simplest, self.kind))
            except Unreadable as refusal:
                yield problems.refused(refusal)
        if not value.forms:
            yield problems.NO_FORMS

    def of_simplest(self, place: int, card: Maths) -> Iterator[Problem]:
        yield from _of_size(self.kind.extent(card))
        if (earlier := self.index.place_of(card)) is not None and earlier < place:
            yield problems.equal_values(earlier, self.deck.values[earlier].simplest)
        if not self.kind.is_simplified(card):
            may_stay = self.kind.may_stay_unsimplified(card)
            yield problems.LEFT_AS_FACTORS if may_stay else problems.NOT_SIMPLEST

    def of_form(self, form: Form, place: int, seen: set[tuple[str, str]]) -> Iterator[Problem]:
        value = self.values[place]
        try:
            card = read_card(form.text, self.kind)
            is_right = value is None or _is_right(form.text, value, self.kind)
        except Unreadable as refusal:
            yield problems.refused(refusal)
            return
        yield from _of_size(self.kind.extent(card))
        if (written := (self.kind.to_text(card), form.section)) in seen:
            yield problems.DUPLICATE
        seen.add(written)
        if value is None:
            return
        if not is_right:
            yield self.wrong_form(card, place)
            return
        if form.level != STARTER:
            self.right_forms.append(card)
        if not self.kind.needs_work(card, value):
            yield problems.NOTHING_TO_SIMPLIFY

    def wrong_form(self, card: Maths, place: int) -> Problem:
        claimed = self.deck.values[place].simplest
        if (other := self.index.place_of(card)) is not None:
            return problems.belongs_elsewhere(claimed, other, self.deck.values[other].simplest)
        with shared_budget(MAX_WORK_FOR_A_DECK, each=_WORK_FOR_A_WRONG_FORM):
            return problems.wrong_form(claimed, simplest_text(card, self.kind))

    def combining(self) -> float | None:
        if self.kind.combines and self.has_enough_values and None not in self.values:
            return hands_that_combine(self.deck, OPERATIONS)
        return None


@lru_cache(maxsize=MOST_FORMS)
def _is_right(text: str, value: Maths, kind: DeckKind) -> bool:
    """An edit changes few cards, so the others are not compared again."""
    return kind.alike(read_card(text, kind), value)


def _in_100(share: float) -> int:
    return round(share * 100)


def _of_size(size: Extent) -> Iterator[Problem]:
    if not fits(size, CARD):
        yield problems.TOO_LARGE
    elif not fits(size, CORNER):
        yield problems.TOO_LARGE_FOR_CORNER
