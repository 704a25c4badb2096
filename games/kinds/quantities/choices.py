"""Three wrong answers, in the unit of the right one."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import count
from random import Random

from games.kinds.kind import WrongAnswer
from games.kinds.quantities.mistakes import is_metric, mistaken
from games.kinds.quantities.showing import to_text
from games.kinds.quantities.tree import Measure, Node, Plain, Quantity, decimals_in, plain_of
from games.kinds.quantities.working import worked_out

_WRONG = 3
_PI = "3.14"
# How many times too large or too small an answer can be, and still be taken seriously.
_FURTHEST_BY_TENS, _FURTHEST = 1000, 30


def wrong_answers(form: Node, simplest: Node, chance: Random) -> list[WrongAnswer]:
    """The deck's other values would be told from the right one by their digits or their unit.

    How many of the three are smaller than the right one is drawn, so that its place tells nothing.
    """
    right = plain_of(simplest) or worked_out(simplest, None).result
    by_tens = isinstance(form, Measure) and is_metric(form.unit) and right.number > 0
    furthest = _FURTHEST_BY_TENS if by_tens else _FURTHEST
    most_decimals = (decimals_in(right.number) or 0) + (3 if by_tens else 2)
    mistakes = [
        number
        for _mistake, number in mistaken(form, right.unit)
        if right.number / furthest <= number <= right.number * furthest
        and (number * 10**most_decimals).denominator == 1
    ]
    # Beside 94.2 from π, 94 would be right too.
    factor = Fraction(_PI) if f"{_PI} *" in to_text(Quantity(form)) else Fraction(1)
    near = (factor * number for number in _near(right.number / factor, by_tens=by_tens))
    pool = list(dict.fromkeys([*mistakes, *near]))
    smaller = [number for number in pool if number < right.number][: chance.randint(0, _WRONG)]
    larger = [number for number in pool if number > right.number][: _WRONG - len(smaller)]
    return [
        WrongAnswer(
            to_text(Quantity(Plain(number, right.unit).node)),
            is_a_mistake=number in mistakes,
            is_telling=number in mistakes,
            # None of them can be ruled out by knowing the deck.
            is_a_value=True,
            stands_out=False,
        )
        for number in smaller + larger
    ]


def _near(number: Fraction, *, by_tens: bool) -> Iterator[Fraction]:
    if by_tens:
        yield from (number * Fraction(10) ** power for power in (1, -1, 2, -2, 3, -3))
        return
    # A step as round as the number, with room for three of them below it.
    steps = (digit * Fraction(10) ** power for power in count(4, -1) for digit in (5, 1))
    step = Fraction(1, number.denominator)
    if number and decimals_in(number) is not None:
        step = next(one for one in steps if number % one == 0 and _WRONG * one < abs(number))
    near = (number + step * times for times in (1, -1, 2, -2, 3, -3))
    yield from (one for one in near if one > 0 or number <= 0)
