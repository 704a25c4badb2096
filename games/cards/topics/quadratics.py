from functools import partial

from games.cards.topics.topic import TWO_BRACKETS, Chapter, Pattern, Topic
from games.messages import gettext_noop as _

# The first ones are the terms of the others, which is what makes them combine.
_ANSWERS = """x^2 2x^2 3x^2 4x^2 6x^2 2x 4x 6x x^2+2x x^2-2x x^2+4x x^2-4x x^2+6x x^2-6x 2x^2+2x
    2x^2-2x 2x^2+4x 2x^2-4x 2x^2+6x 2x^2-6x 3x^2+6x 3x^2-6x x^2+4 x^2+9 x^2+1 x^2+6 x^2-6
    x^2-1 x^2-4 x^2-9 x^2-16 x^2-25 4x^2-1 4x^2-9 x^2+2x+1 x^2-2x+1 x^2+4x+4 x^2-4x+4 x^2+6x+9
    x^2-6x+9 x^2+8x+16 x^2-8x+16 x^2+10x+25 x^2-10x+25 4x^2+4x+1 4x^2-4x+1 4x^2+12x+9 4x^2-12x+9
    x^2+3x+2 x^2-3x+2 x^2+5x+6 x^2-5x+6 x^2+x-6 x^2-x-6 x^2+6x+8 x^2-6x+8 x^2+2x-8 x^2-2x-8
    x^2+4x+3 x^2-4x+3 x^2+2x-3 x^2-2x-3 x^2+x-2 x^2-x-2 x^2+7x+10 x^2-7x+10 x^2+3x-10 x^2-3x-10
    2x^2+7x+3 2x^2-7x+3 2x^2+5x-3 2x^2-5x-3 2x^2+6x+4 2x^2-6x+4 2x^2+2x-12 2x^2-2x-12"""

_Pattern = partial(
    Pattern,
    a=range(2, 7),
    b=range(1, 7),
    c=range(1, 7),
    j=range(1, 5),
    h=(1, 2),
    k=range(1, 13),
    m=[*range(1, 11), 12, 16, 25],
)

TOPIC = Topic(
    id="quadratics",
    title=_("Quadratics"),
    years=(9, 10),
    area="algebra",
    samples=("x(x+3)", "(x+2)(x-3)", "(x+3)^2-6x"),
    answers=_ANSWERS.split(),
    values=76,
    forms=10,
    fewest_forms=6,
    room=TWO_BRACKETS,
    chapters=(
        Chapter(
            "terms",
            _("Terms with x²"),
            {
                0: [
                    _Pattern("{j}x*{b}x", "{j}x^2+{b}x^2", "{k}x^2-{b}x^2"),
                    _Pattern("{j}x*x±{m}", "{j}x*x±{k}x", "{j}x*x±{k}x±{m}", "{m}x^2/({j}x)"),
                    _Pattern("{j}x^2+{b}x+{c}x", "{j}x^2+{k}x-{c}x", "{j}x^2+x^2±{k}x"),
                    _Pattern(
                        "{a}x^2-{b}x^2±{m}",
                        "{a}x^2-{b}x^2±{k}x",
                        "x^2+{b}x+{c}x±{m}",
                        "x^2+{k}x-{c}x±{m}",
                    ),
                ],
                1: [
                    _Pattern("{p}x^2/({a}x)", "{p}x^2/{a}", p=lambda a, b: a * b),
                    _Pattern("{a}x^2±{k}x-{b}x^2", "{a}x^2±{m}-{b}x^2", "{k}x+{j}x^2-{m}x"),
                    _Pattern(
                        "x^2±{b}x±{k}x±{m}",
                        "{j}x*{h}x±{k}x±{m}",
                        "{a}x^2+{j}x^2-{b}x^2",
                    ),
                ],
                2: [
                    _Pattern("({a}x*{c}x)/({h}x)", h=(2, 3, 4)),
                    _Pattern("{a}x*x±{m}-{b}x^2", "{a}x*{j}x-{k}x^2", "{b}x±{m}+x^2-{k}x"),
                    _Pattern("{a}x^2-({b}x^2±{m})", "{a}x^2-({b}x^2±{k}x)", "{m}x^2/({h}x)±{b}x"),
                ],
                3: [
                    _Pattern("({a}x)^2-{k}x^2±{m}", "({a}x)^2-{k}x^2±{b}x", "({a}x)^2-{j}x*{b}x"),
                    _Pattern("x^2±{b}x-({c}x±{m})", "({a}x)^2/({j}x)-{b}x"),
                ],
            },
        ),
        Chapter(
            "one-bracket",
            _("Multiplying x into a bracket"),
            {
                0: [_Pattern("{j}x(x±{b})", "x({a}x±{k})", "{j}x({b}+x)", "(x±{b})*{j}x")],
                1: [
                    _Pattern(
                        "{j}x(x±{b})±{k}x", "{j}x(x±{k})±{m}", "x({a}x±{k})±{m}", "{m}+{j}x(x±{k})"
                    )
                ],
                2: [
                    _Pattern("x({a}x±{b})-{c}x^2", "{j}x(x±{b})-{c}x^2", "{j}x^2±{a}({h}x+{b})"),
                    _Pattern("x(x±{b})±{c}x±{m}", "{j}x^2+x({b}-x)", "{m}+{j}x({h}x±{k})"),
                ],
                3: [
                    _Pattern("{a}x^2-x({j}x±{b})", "{k}x^2-{a}x(x±{j})", "{j}x^2-{a}({h}x-{b})"),
                    _Pattern("x(x±{b})±{a}(x±{j})", "{m}-x({k}-{j}x)"),
                    _Pattern("x(x±{b})+x(x±{c})", where=lambda b, c: b != c),
                ],
            },
        ),
        Chapter(
            "two-brackets",
            _("Multiplying two brackets"),
            {
                1: [_Pattern("(x±{b})(x±{c})", "({b}+x)(x±{c})", where=lambda b, c: b != c)],
                2: [
                    _Pattern("(2x±{b})(x±{c})", "(x±{b})(2x±{c})", "({b}-x)({c}-x)"),
                    _Pattern("(x±{b})({c}+x)", where=lambda b, c: b != c),
                ],
                3: [
                    _Pattern("2(x±{b})(x±{c})", "({b}-2x)({c}-x)", "({b}+2x)(x±{c})"),
                    _Pattern("(x±{b})(x±{c})±{a}x", where=lambda b, c: b != c),
                ],
            },
        ),
        Chapter(
            "square-rules",
            _("The square and conjugate rules"),
            {
                1: [_Pattern("(x±{b})^2", "({b}±x)^2", "(x±{b})(x±{b})", "({b}+x)(x-{b})")],
                2: [
                    _Pattern("(2x±{b})^2", "({b}±2x)^2", "(2x±{b})(2x±{b})", "({b}+2x)(2x-{b})"),
                    _Pattern("(x±{b})^2-{m}", "(x+{b})^2-{k}x", "(x-{b})^2+{k}x"),
                ],
                3: [
                    _Pattern(
                        "(x±{j})^2-({k}x±{m})", where=lambda j, k, m: k != 2 * j and m != j * j
                    ),
                    _Pattern("x^2+(x±{j})^2-{m}"),
                    _Pattern("(x±{j})^2±{k}x±{m}", where=lambda j, k, m: k != 2 * j and m != j * j),
                    _Pattern("(2x±{j})^2-{k}x^2", "(x+{j})^2-(x-{j})^2"),
                ],
            },
            may_cancel=True,
        ),
    ),
)
