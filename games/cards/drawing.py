"""The values and forms that one match takes from a stock.

The draws of a stock are numbered, and each goes on where the one before it stopped. Tables that
have come equally far get the same cards, so the algebra for them is done once.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import product
from math import ceil
from random import Random

from msgspec.structs import replace

from games.algebra import Unreadable
from games.cards.answer_key import Operation, answer_key
from games.cards.combining import share_that_combines
from games.cards.combining_values import ENOUGH_HANDS, combining_among
from games.cards.deck import VALUES_IN_A_MATCH, Deck, Form, Value
from games.cards.forms import levels_off

Levels = frozenset[int | None]
"""Those at a table. None is for mixed levels."""

# Eights deals three forms of a value. Nine Alike deals eight, and a starter can't borrow downwards.
ENOUGH_FORMS = 3
MOST_FORMS_BY_LEVEL = (8, 5, 5, 5)
# How well a value serves a level: with enough forms, with help from the next level, or with one.
WELL, NEARLY, BARELY = range(3)
# After about this many, three lessons' worth, the draws begin again, and cost no new algebra.
FEWEST_DRAWS = 12


def is_a_stock(deck: Deck) -> bool:
    """Whether it has more values than a match takes."""
    return len(_with_forms(deck).values) > VALUES_IN_A_MATCH


def units_of(deck: Deck) -> list[str]:
    """That in which each value is asked for. Most kinds have none."""
    return [deck.kind.unit_asked_for(value.simplest, value.simplest) for value in deck.values]


@lru_cache(maxsize=128)
def draw(deck: Deck, levels: Levels, operations: tuple[Operation, ...], number: int) -> Deck:
    """At most thirteen values. They combine by `operations`, as far as the stock allows."""
    deck = _with_forms(deck)
    if not is_a_stock(deck):
        return deck
    if operations:
        lap = number % FEWEST_DRAWS
        places = _combining(deck, levels, operations, lap)
    else:
        groups = _by_fitness(deck, levels)
        size = max(len(groups[0]), VALUES_IN_A_MATCH)
        laps = max(2, ceil(FEWEST_DRAWS * VALUES_IN_A_MATCH / size))
        number %= laps * size // VALUES_IN_A_MATCH
        places, lap = _in_turn(groups, number), number * VALUES_IN_A_MATCH // size
    return replace(deck, values=tuple(_some_forms(deck.values[at], lap) for at in places))


@lru_cache(maxsize=128)
def hands_that_combine(deck: Deck, operations: tuple[Operation, ...]) -> float:
    """The exact share of hands that hold a combination, in the first match at mixed levels."""
    drawn = draw(deck, frozenset([None]), operations, 0)
    try:
        made = answer_key(drawn, set(), combining=True).combinations
    except Unreadable:
        return 0.0
    count, places = len(drawn.values), range(VALUES_IN_A_MATCH)
    triples = [
        (left, right, top)
        for left, op, right in product(places, operations, places)
        if (value := made.get(f"{left % count}{op}{right % count}")) is not None
        for top in places[value::count]
    ]
    return share_that_combines(triples, VALUES_IN_A_MATCH)


@lru_cache(maxsize=64)
def _with_forms(deck: Deck) -> Deck:
    return replace(deck, values=tuple(value for value in deck.values if value.forms))


@lru_cache(maxsize=256)
def _by_fitness(deck: Deck, levels: Levels) -> list[list[int]]:
    """The places of the values that serve the levels well, and then ever worse ones."""
    order = Random(0).sample(range(len(deck.values)), len(deck.values))
    # Values in one unit go together, or the unit that is asked for would tell which one it is.
    units = units_of(deck)
    shuffled_units = [units[at] for at in order]
    order.sort(key=lambda at: shuffled_units.index(units[at]))
    unfitness = [max(_unfitness(value, level) for level in levels) for value in deck.values]
    # Better a form from the next level on a card than the same values in every match.
    limit = next(
        (at for at in (WELL, NEARLY) if sum(u <= at for u in unfitness) >= 2 * VALUES_IN_A_MATCH),
        BARELY,
    )
    grades = sorted({max(one, limit) for one in unfitness})
    return [[at for at in order if max(unfitness[at], limit) == grade] for grade in grades]


def _unfitness(value: Value, level: int | None) -> int:
    off = Counter(levels_off(form, level) for form in value.forms)
    if not off[0]:
        return BARELY + min(off)
    if off[0] >= ENOUGH_FORMS:
        return WELL
    return NEARLY if off[0] + off[1] >= ENOUGH_FORMS else BARELY


def _in_turn(groups: Sequence[Sequence[int]], number: int) -> list[int]:
    taken: list[int] = []
    for group in groups:
        count = min(VALUES_IN_A_MATCH - len(taken), len(group))
        taken += (group[(number * count + step) % len(group)] for step in range(count))
    return taken


def _combining(
    deck: Deck, levels: Levels, operations: tuple[Operation, ...], number: int
) -> Collection[int]:
    """Values that serve the levels less well are let in only if the others don't combine."""
    groups, texts = _by_fitness(deck, levels), tuple(value.simplest for value in deck.values)
    first = _in_turn(groups, number)
    found, allowed = [], []
    for group in groups:
        allowed += group
        if len(allowed) >= VALUES_IN_A_MATCH:
            found.append(combining_among(texts, allowed, operations, first, Random(number)))
            if found[-1].share >= ENOUGH_HANDS:
                return found[-1].places
    return found[0].places


def _some_forms(value: Value, lap: int) -> Value:
    """So that a deal costs the same however large the stock is. Each lap takes the next."""
    shuffled = Random(value.simplest).sample(value.forms, len(value.forms))
    different = list({form.text: Form(form.text, form.level) for form in shuffled}.values())
    forms: list[Form] = []
    for level, most in enumerate(MOST_FORMS_BY_LEVEL):
        at_level = [form for form in different if form.level == level]
        start = lap * most % len(at_level) if len(at_level) > most else 0
        forms += (at_level[start:] + at_level[:start])[:most]
    return Value(value.simplest, tuple(forms))
