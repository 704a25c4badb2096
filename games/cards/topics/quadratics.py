from functools import partial

from games.cards.topics.topic import Chapter, Pattern, Topic
from games.messages import gettext_noop as _

# The first ones are factors and terms of the others, which is what makes them combine.
_ANSWERS = """x 2x 4x x+2 x-2 2 4 x^2 2x^2 x^2+2x x^2-2x x^2-4 x^2+4 x^2+4x x^2-4x x^2+4x+4 x^2-4x+4
    3x^2 4x^2 6x^2 x+3 x-3 6x x^2+3x x^2-3x x^2+6x x^2-6x x^2-9 x^2+9 x^2+6x+9 x^2-6x+9 x^2-1 x^2+1
    x^2+2x+1 x^2-2x+1 x^2+5x+6 x^2-5x+6 x^2+x-6 x^2-x-6 x^2+6 x^2-6 x^2+3x+2 x^2-3x+2 2x^2+6x
    2x^2-6x 2x^2+4x 2x^2-4x 4x^2-9 x^2-16 x^2-25"""

_Pattern = partial(
    Pattern,
    a=range(2, 7),
    b=range(1, 7),
    c=range(1, 7),
    j=range(1, 5),
    k=range(1, 11),
    m=[*range(1, 17), 18, 20, 24, 25],
)

TOPIC = Topic(
    id="quadratics",
    title=_("Quadratics"),
    years=(9, 10),
    area="algebra",
    samples=("x(x+3)", "(x+2)(x-3)", "(x+3)^2-6x"),
    answers=_ANSWERS.split(),
    values=50,
    chapters=(
        Chapter(
            "terms",
            _("Terms with x²"),
            {
                0: [
                    _Pattern("{j}x*{b}x", "{j}x^2+{b}x^2", "{k}x^2-{b}x^2", "{m}x^2/({j}x)"),
                    _Pattern("x*x±{m}", "x*x±{k}x", "x*x±{k}x±{m}", "{m}x^2/({a}x^2)"),
                    _Pattern("x^2+{j}x+{b}x", "x^2+{k}x-{c}x"),
                ],
                1: [
                    _Pattern("{a}x^2±{k}x-{b}x^2", "{a}x^2±{m}-{b}x^2", "{k}x+{j}x^2-{m}x"),
                    _Pattern("x^2±{b}x±{c}x±{k}", "{a}x^2+{j}x^2-{b}x^2"),
                ],
                2: [
                    _Pattern("{a}x*x±{m}-{b}x^2", "{a}x*{j}x-{k}x^2", "{b}x±{k}+x^2-{c}x"),
                    _Pattern("{a}x^2-({b}x^2±{m})", "{a}x^2-({b}x^2±{k}x)"),
                ],
                3: [
                    _Pattern("({a}x)^2-{k}x^2±{m}", "({a}x)^2-{k}x^2±{b}x", "({a}x)^2-{j}x*{b}x"),
                    _Pattern("({p}x^2±{q}x)/({j}x)", p=lambda j: j, q=lambda j, b: j * b),
                    _Pattern("x^2±{b}x-({c}x±{k})"),
                ],
            },
        ),
        Chapter(
            "one-bracket",
            _("Multiplying x into a bracket"),
            {
                0: [_Pattern("{j}x(x±{b})", "x({a}x±{k})", "{j}x({b}+x)", "(x±{b})*{j}x")],
                1: [_Pattern("{j}x(x±{b})±{k}x", "x(x±{b})±{k}", "{k}x+{j}x(x±{b})")],
                2: [
                    _Pattern("x({a}x±{b})-{c}x^2", "{j}x(x±{b})-{c}x^2", "x^2+{a}(x±{j})"),
                    _Pattern("x(x±{b})±{c}x±{k}", "{j}x^2+x({b}-x)"),
                ],
                3: [
                    _Pattern("{a}x^2-x({j}x±{b})", "{k}x^2-{a}x(x±{j})", "x^2-{a}(x±{j})"),
                    _Pattern("x(x±{b})±{a}(x±{j})", "x(x±{b})-({c}x±{k})"),
                ],
            },
        ),
        Chapter(
            "two-brackets",
            _("Multiplying two brackets"),
            {
                1: [
                    _Pattern("(x±{b})(x±{c})", "({b}+x)(x±{c})", "(x±{b})({c}+x)"),
                ],
                2: [
                    _Pattern("(x±{b})(x±{c})±{m}", "(x±{b})(x±{c})±{k}x", where=lambda b, c: b != c)
                ],
                3: [
                    _Pattern("({a}x±{j})(x±{b})±{m}", "({a}x±{j})(x±{b})-x^2"),
                    _Pattern("{k}x+(x±{b})(x-{c})", "({b}-x)({c}-x)±{k}", "({b}-x)({c}-x)±{k}x"),
                ],
            },
        ),
        Chapter(
            "square-rules",
            _("The square and conjugate rules"),
            {
                1: [
                    _Pattern("(x±{b})^2", "({b}±x)^2", "({j}x+{b})({j}x-{b})"),
                    _Pattern("({j}x-{b})({j}x+{b})"),
                ],
                2: [
                    _Pattern("(x±{b})^2±{m}x", "(x±{b})^2-{m}", "(x+{b})(x-{b})±{m}"),
                    _Pattern("(x-{b})(x+{b})±{k}x"),
                ],
                3: [
                    _Pattern("({b}±x)^2±{k}x±{m}", "(x±{b})^2-({k}x±{m})", "({a}x±{j})^2±{m}x"),
                    _Pattern("(x^2-{s})/(x±{b})", s=lambda b: b * b),
                    _Pattern("(x^2+{d}x+{s})/(x+{b})", d=lambda b: 2 * b, s=lambda b: b * b),
                    _Pattern("(x^2-{d}x+{s})/(x-{b})", d=lambda b: 2 * b, s=lambda b: b * b),
                ],
            },
        ),
    ),
)
