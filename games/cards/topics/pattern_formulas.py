from collections.abc import Iterable
from functools import partial

from games.cards.topics.topic import Chapter, Pattern, Topic
from games.messages import gettext_noop as _

_Formula = partial(
    Pattern,
    first=lambda k, m: k + m,
    at_a=lambda k, m, a: k * a + m,
    at_b=lambda k, m, b: k * b + m,
)
_Rising = partial(_Formula, k=range(2, 7), m=(-1, 1, 2, 3, 4), answer="{k}n+{m}")
_Falling = partial(_Formula, k=(-2, -3, -4, -5), m=(20, 25, 30, 40, 50), answer="{m}+{k}n")


def _two_known(formulas: partial[Pattern], places: Iterable[int], gaps: Iterable[int]) -> Pattern:
    return formulas(
        "[pattern-two {a} {at_a} {b} {at_b}]", a=places, gap=gaps, b=lambda a, gap: a + gap
    )


TOPIC = Topic(
    id="pattern-formulas",
    title=_("Formulas for patterns"),
    years=(7, 8, 9),
    area="algebra",
    samples=("[dots 3 1]", "[pattern 5 2]", "[pattern-start 7 4]"),
    forms=5,
    chapters=(
        Chapter(
            "rising",
            _("Patterns that rise"),
            {
                0: [
                    _Rising(
                        "[dots {k} {m}]", "[pattern {first} {k}]", "[pattern-start {first} {k}]"
                    )
                ],
                1: [
                    _Rising("{first}+{k}(n-1)"),
                    _Rising("[pattern-step {a} {at_a} {k}]", a=(2, 3)),
                    _two_known(_Rising, [1], [1]),
                ],
                2: [
                    _Rising("[pattern-step {a} {at_a} {k}]", a=(4, 5, 10)),
                    _two_known(_Rising, [2, 3, 4], [1]),
                ],
                3: [_two_known(_Rising, [1, 2, 3, 5], [2, 3, 5])],
            },
        ),
        Chapter(
            "falling",
            _("Patterns that fall"),
            {
                1: [
                    _Falling("[pattern {first} {k}]", "{first}+{k}(n-1)"),
                    _two_known(_Falling, [1], [1]),
                ],
                2: [_two_known(_Falling, [2, 3, 4], [1])],
                3: [_two_known(_Falling, [1, 2, 3], [2, 3])],
            },
        ),
    ),
)
