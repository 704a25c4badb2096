from functools import partial
from math import gcd

from games.cards.topics.topic import Chapter, Pattern, Topic, decimals
from games.kinds import EQUATIONS
from games.messages import gettext_noop as _

_WHOLE = [*range(2, 31), 32, 35, 36, 40, 42, 45, 48, 50, 60]

# x is the solution, and the other numbers are worked out from it.
_Pattern = partial(
    Pattern,
    x=_WHOLE,
    answer="x={x}",
    a=range(2, 10),
    b=range(1, 10),
    n=range(2, 7),
    plus=lambda x, b: x + b,
    minus=lambda x, b: x - b,
    product=lambda a, x: a * x,
    quotient=lambda x, a: x // a,
    more=lambda product, b: product + b,
    less=lambda product, b: product - b,
)
_Adding = partial(_Pattern, where=lambda minus: minus > 0)
_Multiplying = partial(_Pattern, where=lambda product: product <= 100)
_Dividing = partial(_Pattern, where=lambda x, a: x % a == 0)
_TwoSteps = partial(_Pattern, where=lambda less, more: less > 0 and more <= 85)
_Small = partial(_TwoSteps, a=(2, 3, 4, 5, 10), where=lambda less, more: less > 0 and more <= 45)
_Fraction = partial(
    _Dividing, above=lambda quotient, b: quotient + b, below=lambda quotient, b: quotient - b
)
_LikeTerms = partial(
    _Pattern,
    k=lambda a, n: a + n,
    j=lambda a, n: a - n,
    where=lambda product, less: less > 0 and product <= 100,
)
_Summed = partial(_LikeTerms, where=lambda j, product, less: j > 0 and product <= 80)

TOPIC = Topic(
    id="first-equations",
    title=_("First equations"),
    kind=EQUATIONS,
    years=(7, 8),
    area="algebra",
    samples=("x+7=12", "x/3=6", "3x+5=17"),
    values=38,
    chapters=(
        Chapter(
            "plus-and-minus",
            _("One step: plus and minus"),
            {
                0: [_Pattern("x+{b}={plus}", "{b}+x={plus}"), _Adding("x-{b}={minus}")],
                1: [
                    _Pattern("x+{b}={plus}", "{plus}=x+{b}", b=range(11, 40)),
                    _Adding("x-{b}={minus}", "{minus}=x-{b}", b=range(1, 30)),
                ],
                2: [
                    _Pattern("{plus}-x={b}", "{plus}={b}+x", b=range(4, 30)),
                    _Pattern("x-{b}={minus}", b=range(3, 20), where=lambda minus: minus < 0),
                ],
                3: [
                    _Pattern("x-{b}={minus}", b=decimals("0.5 1.5 2.4 3.7 4.5")),
                    _Pattern("{b}-x={c}", c=lambda b, x: b - x, where=lambda c: -30 < c < 0),
                    _Pattern("-{b}+x={minus}", b=range(3, 20)),
                ],
            },
        ),
        Chapter(
            "times-and-divided",
            _("One step: times and divided by"),
            {
                0: [
                    _Multiplying("{a}x={product}", a=(2, 3, 4, 5, 10)),
                    _Dividing("x/{a}={quotient}", a=(2, 3, 4, 5, 10)),
                ],
                1: [
                    _Multiplying("{a}x={product}", "{product}={a}x"),
                    _Dividing("x/{a}={quotient}", "{quotient}=x/{a}"),
                ],
                2: [
                    _Pattern(
                        "{a}x={product}",
                        "{product}={a}x",
                        a=(10, 12, 15, 20, 25),
                        where=lambda product: product <= 500,
                    ),
                    _Pattern(
                        "x/{a}={c}", a=(2, 10), c=lambda x, a: x / a, where=lambda x, a: x % a
                    ),
                    _Multiplying("{product}/x={a}"),
                ],
                3: [
                    _Pattern("{a}x={product}", a=decimals("0.1 0.2 0.4 0.5 1.5 2.5")),
                    _Multiplying("-{a}x=-{product}", "{a}={product}/x"),
                ],
            },
        ),
        Chapter(
            "two-steps",
            _("Two steps"),
            {
                0: [_Small("{a}x+{b}={more}", "{a}x-{b}={less}", b=range(1, 6))],
                1: [_TwoSteps("{a}x+{b}={more}", "{a}x-{b}={less}", "{b}+{a}x={more}")],
                2: [
                    _TwoSteps("{more}={a}x+{b}", "{less}={a}x-{b}", b=range(3, 20)),
                    _TwoSteps("{a}x+{b}={more}", "{a}x-{b}={less}", b=range(11, 25)),
                ],
                3: [
                    _TwoSteps("{more}-{a}x={b}", "{b}={more}-{a}x"),
                    _Pattern("{a}x+{b}={more}", a=decimals("0.2 0.5 1.5 2.5")),
                    _Pattern("{a}x-{b}={less}", b=range(5, 30), where=lambda less: less < 0),
                ],
            },
        ),
        Chapter(
            "two-steps-dividing",
            _("Two steps with a division"),
            {
                0: [_Fraction("x/{a}+{b}={above}", a=(2, 3, 4, 5, 10), b=range(1, 6))],
                1: [
                    _Fraction("x/{a}+{b}={above}", "{b}+x/{a}={above}"),
                    _Fraction(
                        "x/{a}-{b}={below}", where=lambda x, a, below: below > 0 and x % a == 0
                    ),
                ],
                2: [
                    _Pattern(
                        "{n}x/{a}={c}",
                        c=lambda n, quotient: n * quotient,
                        where=lambda x, a, n: x % a == 0 and gcd(a, n) == 1,
                    ),
                    _Fraction("{above}=x/{a}+{b}"),
                    _Pattern(
                        "(x+{b})/{a}={c}",
                        c=lambda plus, a: plus // a,
                        where=lambda plus, a: plus % a == 0,
                    ),
                ],
                3: [
                    _Fraction("{above}-x/{a}={b}"),
                    _Pattern(
                        "(x-{b})/{a}={c}",
                        c=lambda minus, a: minus // a,
                        where=lambda minus, a: minus and minus % a == 0,
                    ),
                ],
            },
        ),
        Chapter(
            "simplify-first",
            _("Simplify first"),
            {
                0: [
                    _Summed("{j}x+{n}x={product}", where=lambda j, product: j > 0 and product <= 48)
                ],
                1: [_Summed("{j}x+{n}x={product}"), _LikeTerms("{k}x-{n}x={product}")],
                2: [_Summed("{j}x+{n}x+{b}={more}", "{n}x+{b}+{j}x={more}")],
                3: [_LikeTerms("{k}x-{b}-{n}x={less}", "{k}x+{b}-{n}x={more}")],
            },
        ),
    ),
)
