from functools import partial

from games.cards.topics.topic import Chapter, Pattern, Topic
from games.messages import gettext_noop as _

_ANSWERS = """x 2x 3x 4x 5x 6x 8x x+2 x-2 x+3 x-3 x+4 x-4 x+6 x-6 2x+2 2x-2 2x+3 2x-3 2x+4 2x-4 2x+6
    2x-6 3x+2 3x-2 3x+3 3x-3 3x+6 3x-6 4x+2 4x-2 4x+4 4x-4 4x+8 4x-8 2-x 3-x 4-x 6-2x"""

_Pattern = partial(Pattern, a=range(1, 7), b=range(1, 9), c=range(1, 9), j=range(1, 6), k=(2, 3, 4))
_Times = partial(_Pattern, ka=lambda k, a: k * a, kb=lambda k, b: k * b)

TOPIC = Topic(
    id="words",
    title=_("Words and expressions"),
    years=(7, 8),
    area="algebra",
    samples=("[more-than 3 x]", "[double (x+2)]", "[times-sum 3 x 2]"),
    answers=_ANSWERS.split(),
    values=39,
    forms=12,
    chapters=(
        Chapter(
            "adding",
            _("More, less, sum and difference"),
            {
                0: [
                    _Pattern(
                        "[more-than {b} {a}x]",
                        "[sum {a}x {b}]",
                        "[sum {b} {a}x]",
                        answer="{a}x+{b}",
                    ),
                    _Pattern("[less-than {b} {a}x]", "[difference {a}x {b}]", answer="{a}x-{b}"),
                    _Pattern("[less-than {a}x {b}]", "[difference {b} {a}x]", answer="{b}-{a}x"),
                    _Pattern(
                        "[sum {a}x {j}x]",
                        "[more-than {j}x {a}x]",
                        n=lambda a, j: a + j,
                        answer="{n}x",
                    ),
                    _Pattern("[difference {n}x {j}x]", n=lambda a, j: a + j, answer="{a}x"),
                ],
                1: [
                    _Pattern(
                        "[more-than {b} {a}x±{c}]", "[less-than {b} {a}x±{c}]", a=(1, 2, 3, 4)
                    ),
                    _Pattern(
                        "[more-than {b} {c}-{k}x]", "[less-than {b} {c}-x]", "[less-than {j}x {b}x]"
                    ),
                ],
                2: [
                    _Pattern("[sum {k}x±{b} {j}x]", "[sum x±{b} {j}x±{c}]", j=(1, 2, 3)),
                    _Pattern("[less-than {j}x {a}x±{b}]", "[less-than {j}x {b}+x]"),
                ],
                3: [
                    _Pattern("[difference {a}x ({j}x±{b})]", "[less-than ({j}x±{b}) {a}x]"),
                    _Pattern("[difference ({a}x±{c}) (x±{b})]", "[difference {b} ({j}x±{c})]"),
                ],
            },
        ),
        Chapter(
            "multiplying",
            _("Times, half, product and quotient"),
            {
                0: [
                    _Pattern("[times {n} x]", "[product {n} x]", "[product x {n}]", n=range(2, 9)),
                    _Pattern("[double {j}x]", "[half {n}x]", n=range(2, 17, 2)),
                ],
                1: [
                    _Times("[times {k} {j}x]", "[product {k} {j}x]", "[quotient {ka}x {k}]"),
                    _Pattern("[double ({j}x±{b})]", "[double ({b}±x)]"),
                ],
                2: [
                    _Pattern("[times-sum {k} {j}x {b}]", "[times-difference {k} {j}x {b}]"),
                    _Pattern(
                        "[times {k} ({j}x±{b})]",
                        "[product {k} ({j}x±{b})]",
                        "[times-difference {k} {b} x]",
                    ),
                    _Times("[half ({ka}x±{kb})]", k=[2]),
                ],
                3: [
                    _Times("[quotient ({ka}x±{kb}) {k}]", "[quotient ({kb}-{ka}x) {k}]"),
                    _Pattern("[times-sum {k} (x±{j}) {b}]", "[times-difference {k} (x±{j}) {b}]"),
                    _Pattern("[times-difference {k} {a}x {j}x]", "[times-sum {k} x {j}x]"),
                ],
            },
        ),
    ),
)
