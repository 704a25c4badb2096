"""Finds forms for the values of one deck."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from games.algebra import Expr, to_text
from games.cards.deck import ABOVE_STARTER, STARTER, Form
from games.cards.making.filling.form_filter import FormFilter
from games.cards.making.filling.in_parts import forms_in_parts, is_best_taken_apart
from games.cards.making.filling.pattern import fillings
from games.cards.making.filling.shapes import fractions, general
from games.cards.making.filling.starters import STARTER_FORMS, starter_forms
from games.cards.making.filling.stock import Stock
from games.cards.making.filling.terms import bases_in
from games.cards.making.filling.topic import Topic
from games.kinds import Expressions
from games.kinds.expressions.value_index import ValueIndex

FORMS_AT_A_LEVEL = 5
# The last is there for variety, since some shapes never lead to another value.
_EXPOSING_AT_A_LEVEL = 4
_LOOKS = 14
_LOOKS_AT_ONE_SHAPE = 2
_MISTAKES_IN_A_LOOK = 100
_TRIES = 40


class _Candidate(NamedTuple):
    pattern: str
    form: Expr


class FormMaker:
    def __init__(
        self, values: Sequence[Expr], topic: Topic, kind: Expressions, chance: Random
    ) -> None:
        self.topic = topic
        self.chance = chance
        self.letters = bases_in(*values)
        self.index = ValueIndex(values, kind)
        self.uses: Counter[str] = Counter()

    def missing_forms(self, value: Expr, present: Sequence[Form]) -> list[Form]:
        stock = Stock(value, self.letters, self.index.point)
        form_filter = FormFilter(stock, self.topic, self.index.kind, present)
        wanted = STARTER_FORMS - sum(form.level == STARTER for form in present)
        made: list[Form] = []
        # A teacher's deck on any topic may have a fraction or a percentage among its values.
        for topic in (self.topic, fractions.TOPIC):
            made += starter_forms(stock, topic, form_filter, wanted - len(made), self.chance)
        for level in ABOVE_STARTER:
            wanted = max(0, FORMS_AT_A_LEVEL - sum(form.level == level for form in present))
            for pattern, form in islice(self.new_forms(stock, form_filter, level), wanted):
                self.uses[pattern] += 1
                made.append(Form(to_text(form), level))
        return made

    def new_forms(self, stock: Stock, form_filter: FormFilter, level: int) -> Iterator[_Candidate]:
        """The topic's own shapes first, then any that make a good card, then any at all."""
        own = self.topic.shapes[level - 1].split()
        any_topic = general.SHAPES[level - 1].split()
        if len(self.letters) > 1:
            own += [pattern for pattern in any_topic if "z" in pattern]
        search = _Search(self.index)
        rounds = [(own, True)] * 3 + [(any_topic, True)] * 2 + [(own + any_topic, False)] * 2
        if is_best_taken_apart(stock.value):
            rounds[:0] = [([], True), ([], False)]
        for patterns, is_strict in rounds:
            sources = [
                (pattern, fillings(pattern, stock, self.chance, _TRIES))
                for pattern in self.least_used(patterns)
            ]
            if patterns is not own:
                parts = forms_in_parts(stock.value, level, self.letters, stock.point, self.chance)
                sources += [("parts", parts)] * 2 * FORMS_AT_A_LEVEL
            keeps = form_filter.is_good if is_strict else form_filter.will_do
            filtered = [(pattern, filter(keeps, source)) for pattern, source in sources]
            for candidate in search.exposing_first(filtered):
                if form_filter.take(candidate.form, level if is_strict else 1):
                    yield candidate

    def least_used(self, patterns: list[str]) -> list[str]:
        """All the values share the shapes, so that a shape says little about the value."""
        return sorted(patterns, key=lambda pattern: self.uses[pattern] + 2 * self.chance.random())


class _Search:
    """Looks for forms that expose a mistake, until it has enough or has looked at too many."""

    def __init__(self, index: ValueIndex) -> None:
        self.index = index
        self.looks_left = _LOOKS
        self.wanted = _EXPOSING_AT_A_LEVEL

    def exposing_first(self, sources: Iterable[tuple[str, Iterator[Expr]]]) -> Iterator[_Candidate]:
        """At most one form from each source."""
        spare: list[_Candidate] = []
        for pattern, source in sources:
            is_looking = self.wanted > 0 and self.looks_left > 0
            forms = list(islice(source, _LOOKS_AT_ONE_SHAPE if is_looking else 1))
            if is_looking and (form := next(filter(self.exposes, forms), None)):
                self.wanted -= 1
                yield _Candidate(pattern, form)
            else:
                spare += [_Candidate(pattern, form) for form in forms[:1]]
            if not is_looking:
                yield from spare
                spare.clear()
        yield from spare

    def exposes(self, form: Expr) -> bool:
        # A high power of a sum has hundreds of mistakes, and uses up the looks sooner.
        self.looks_left -= 1 + len(self.index.kind.attempts(form)) // _MISTAKES_IN_A_LOOK
        return self.index.exposes_a_mistake(form)
