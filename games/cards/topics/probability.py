from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial
from itertools import combinations

from games.cards.topics.topic import Chapter, Pattern, Topic
from games.messages import gettext_noop as _

_ANSWERS = """1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 4/5 1/6 5/6 1/8 3/8 5/8 7/8 1/9 2/9 4/9 5/9 1/10 3/10
    7/10 9/10 1/12 5/12 7/12 11/12 1/15 1/16 9/16 1/18 5/18 1/25 4/25 9/25 1/36 5/36"""
_CHANCES = [Fraction(text) for text in _ANSWERS.split()]
_SIMPLE = [chance for chance in _CHANCES if chance.denominator <= 6]


def _ways(total: int) -> int:
    """To throw it with two dice."""
    return 6 - abs(total - 7)


def _one_of(count: int) -> Pattern:
    faces = [" ".join(some) for some in combinations("123456", count)]
    return Pattern("[die {faces}]", faces=faces, answer=str(Fraction(count, 6)))


def _out_of(total: int, text: str, given: Iterable[int], count: Callable[[int], int]) -> Pattern:
    return Pattern(text, a=given, answer=lambda a: Fraction(count(a), total))


def _shares(*texts: str, totals: Iterable[int], fewest: int = 1) -> Pattern:
    return Pattern(
        *texts,
        v=_CHANCES,
        n=totals,
        some=lambda v, n: v * n,
        rest=lambda some, n: n - some,
        where=lambda some, rest: some.denominator == 1 and min(some, rest) >= fewest,
        answer="{v}",
    )


# The sentences are in the plural.
_tickets = partial(_shares, fewest=2)
_Twice = partial(Pattern, a=range(1, 10), b=range(1, 10), n=lambda a, b: a + b)
_Wheels = partial(Pattern, a=_SIMPLE, b=_SIMPLE)

TOPIC = Topic(
    id="probability",
    title=_("Probability"),
    years=(7, 8, 9),
    area="statistics",
    samples=("[die-above 4]", "[spinner 3 8]", "[bag-two 3 2]"),
    answers=_ANSWERS.split(),
    values=30,
    fewest_forms=5,
    chapters=(
        Chapter(
            "chance",
            _("Dice, spinners and bags"),
            {
                0: [
                    _one_of(1),
                    _one_of(2),
                    _shares("[spinner {some} {n}]", "[bag {some} {rest}]", totals=range(2, 13)),
                ],
                1: [
                    _one_of(3),
                    Pattern("[die-even]", "[die-odd]", answer="1/2"),
                    _out_of(6, "[die-above {a}]", range(1, 6), lambda a: 6 - a),
                    _out_of(6, "[die-below {a}]", range(2, 7), lambda a: a - 1),
                    _out_of(6, "[die-not {a}]", range(1, 7), lambda _a: 5),
                    _shares(
                        "[spinner-white {rest} {n}]",
                        "[bag-white {rest} {some}]",
                        totals=range(2, 13),
                    ),
                ],
            },
        ),
        Chapter(
            "everyday",
            _("Lotteries and statistics"),
            {
                0: [_tickets("[lottery {some} {n}]", totals=(10, 12, 16, 18, 20, 100))],
                1: [
                    _tickets("[lottery {some} {n}]", totals=(15, 24, 30, 36, 40, 50, 60, 200)),
                    Pattern(
                        "[dry-day {p}]", p=range(10, 95, 5), answer=lambda p: 1 - Fraction(p, 100)
                    ),
                ],
                2: [
                    _tickets(
                        "[shots {some} {n}]",
                        "[lottery-loss {rest} {n}]",
                        totals=(18, 20, 24, 30, 36, 40, 50, 60, 80, 100),
                    )
                ],
                3: [_tickets("[lottery-blanks {some} {rest}]", totals=(36, 40, 120))],
            },
        ),
        Chapter(
            "two-events",
            _("Two events"),
            {
                2: [
                    Pattern("[dice-same]", answer="1/6"),
                    _out_of(36, "[dice-both {a}]", range(1, 7), lambda _a: 1),
                    _out_of(36, "[dice-sum {a}]", range(2, 13), _ways),
                    _Twice(
                        "[spinner-twice {a} {n}]",
                        "[bag-twice {a} {b}]",
                        answer=lambda a, n: Fraction(a, n) ** 2,
                    ),
                    _Wheels("[two-wheels {a} {b}]", answer=lambda a, b: a * b),
                ],
                3: [
                    _out_of(
                        36,
                        "[dice-above {a}]",
                        range(3, 12),
                        lambda a: sum(map(_ways, range(a + 1, 13))),
                    ),
                    _out_of(
                        36, "[dice-below {a}]", range(3, 12), lambda a: sum(map(_ways, range(2, a)))
                    ),
                    _Twice(
                        "[bag-two {a} {b}]", answer=lambda a, n: Fraction(a * (a - 1), n * (n - 1))
                    ),
                    _Wheels("[two-wheels-lose {a} {b}]", answer=lambda a, b: (1 - a) * (1 - b)),
                ],
            },
        ),
    ),
)
