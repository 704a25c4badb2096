"""Finds forms for the values of one deck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from games.algebra import Expr, to_text
from games.algebra.tree import letters_in
from games.cards.deck import LEVELS, Form
from games.cards.making.in_parts import forms_in_parts
from games.cards.making.pattern import fillings
from games.cards.making.sieve import Sieve
from games.cards.making.stock import Stock
from games.cards.making.topic import Topic
from games.cards.making.topics import general
from games.cards.value_index import ValueIndex

FORMS_AT_A_LEVEL = 5
# The last is there for variety, since some shapes never lead to another value.
_EXPOSING_AT_A_LEVEL = 4
_TRIES = 40


class _Candidate(NamedTuple):
    pattern: str
    form: Expr


class FormMaker:
    """`effort` multiplies the search for forms that expose a mistake."""

    def __init__(
        self, values: Sequence[Expr], topic: Topic, positive: bool, chance: Random, effort: int
    ) -> None:
        self.topic = topic
        self.chance = chance
        self.effort = effort
        self.letters = letters_in(*values)
        self.index = ValueIndex(values, positive)
        self.uses: Counter[str] = Counter()

    def missing_forms(self, value: Expr, present: Sequence[Form]) -> list[Form]:
        stock = Stock(value, self.letters, self.index.point)
        sieve = Sieve(stock, self.topic, self.index.positive_letters, present)
        made: list[Form] = []
        for level in LEVELS:
            wanted = FORMS_AT_A_LEVEL - sum(form.level == level for form in present)
            for sources in self.rounds(stock, sieve, level):
                if wanted <= 0:
                    break
                for pattern, form in islice(self.exposing_first(sources, wanted), wanted):
                    if sieve.take(form):
                        self.uses[pattern] += 1
                        made.append(Form(to_text(form), level))
                        wanted -= 1
        return made

    def rounds(self, stock: Stock, sieve: Sieve, level: int) -> Iterator[dict[str, Iterator[Expr]]]:
        """The topic's own shapes first, then any that make a good card, then any at all."""
        own = self.topic.shapes[level - 1].split()
        any_topic = general.SHAPES[level - 1].split()
        for patterns, keeps in (
            *[(own, sieve.is_good)] * 3,
            (any_topic, sieve.is_good),
            (own + any_topic, sieve.will_do),
        ):
            sources = {
                pattern: fillings(pattern, stock, self.chance, _TRIES * self.effort)
                for pattern in self.least_used(patterns)
            }
            if patterns is not own:
                parts = forms_in_parts(stock.value, level, self.letters, stock.point, self.chance)
                sources |= {f"part {number}": parts for number in range(FORMS_AT_A_LEVEL)}
            yield {name: filter(keeps, source) for name, source in sources.items()}

    def least_used(self, patterns: list[str]) -> list[str]:
        """All the values share the shapes, so that a shape says little about the value."""
        return sorted(patterns, key=lambda pattern: self.uses[pattern] + 2 * self.chance.random())

    def exposing_first(
        self, sources: dict[str, Iterator[Expr]], wanted: int
    ) -> Iterator[_Candidate]:
        """At most one form from each source."""
        spare: list[_Candidate] = []
        to_expose = wanted - (FORMS_AT_A_LEVEL - _EXPOSING_AT_A_LEVEL)
        for pattern, source in sources.items():
            form = None
            for form in islice(source, 3 * self.effort):
                if to_expose <= 0 or self.index.exposes_a_mistake(form):
                    to_expose -= 1
                    yield _Candidate(pattern, form)
                    break
            else:
                spare += [_Candidate(pattern, form)] if form else []
            if to_expose <= 0:
                yield from spare
                spare.clear()
        yield from spare
