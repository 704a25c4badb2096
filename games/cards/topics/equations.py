from functools import partial
from math import gcd

from games.algebra import Extent
from games.cards.topics.topic import Chapter, Pattern, Topic, decimals
from games.kinds import EQUATIONS
from games.messages import gettext_noop as _

_POSITIVE = [*range(1, 21), 24, 30]
_ANY = [*range(-10, 0), *_POSITIVE]


# x is the solution, and c is worked out from it.
_Pattern = partial(
    Pattern,
    x=_ANY,
    answer="x={x}",
    a=range(2, 7),
    k=range(1, 6),
    b=range(1, 10),
    d=range(1, 5),
    larger=lambda k, d: k + d,
    where=lambda c: c and -30 <= c <= 54,
)
_Positive = partial(_Pattern, x=_POSITIVE, where=lambda c: 0 < c <= 48)
_Signed = partial(_Pattern, b=[*range(-9, 0), *range(1, 10)])
_Half = partial(
    _Signed, x=decimals("0.5 1.5 2.5 3.5 -0.5"), where=lambda c: c and c % 1 == 0 and c <= 54
)
# `top` is the left side's numerator.
_Divided = partial(_Signed, c=lambda top, a: top // a, where=lambda top, a: top and top % a == 0)
_TwoFractions = partial(
    _Pattern, n=range(3, 7), where=lambda x, a, n: a < n and x % a == 0 and x % n == 0
)

TOPIC = Topic(
    id="equations",
    title=_("Equations with brackets and denominators"),
    kind=EQUATIONS,
    years=(8, 9, 10),
    area="algebra",
    samples=("5x+3=2x+12", "3(x-2)=15", "(x+1)/4=2"),
    values=37,
    room=Extent(width=9.2, height=2.8),
    chapters=(
        Chapter(
            "both-sides",
            _("The unknown on both sides"),
            {
                0: [_Positive("{larger}x={k}x+{c}", "{larger}x={c}+{k}x", c=lambda d, x: d * x)],
                1: [
                    _Positive("{larger}x+{b}={k}x+{c}", c=lambda d, x, b: d * x + b),
                    _Positive("{larger}x-{c}={k}x", c=lambda d, x: d * x),
                    _Pattern("{larger}x={k}x+{c}", x=range(-10, 0), c=lambda d, x: d * x),
                    _Half("{larger}x={k}x+{c}", c=lambda d, x: d * x),
                ],
                2: [
                    _Signed(
                        "{larger}x+{b}={k}x+{c}",
                        "{k}x+{c}={larger}x+{b}",
                        c=lambda d, x, b: d * x + b,
                    ),
                    _Half("{larger}x+{b}={k}x+{c}", c=lambda d, x, b: d * x + b),
                ],
                3: [
                    _Signed(
                        "{k}x+{b}={c}-{d}x",
                        "{c}-{d}x={k}x+{b}",
                        c=lambda larger, x, b: larger * x + b,
                    ),
                    _Pattern("{b}-{k}x={c}-{larger}x", c=lambda d, x, b: d * x + b),
                    _Half("{k}x+{b}={c}-{d}x", c=lambda larger, x, b: larger * x + b),
                ],
            },
        ),
        Chapter(
            "brackets",
            _("Equations with brackets"),
            {
                0: [_Positive("{a}(x+{d})={c}", a=(2, 3, 4, 5), c=lambda a, x, d: a * (x + d))],
                1: [
                    _Signed("{a}(x+{b})={c}", c=lambda a, x, b: a * (x + b)),
                    _Positive("{a}(2x+{d})={c}", c=lambda a, x, d: a * (2 * x + d)),
                ],
                2: [
                    _Half("{a}(x+{b})={c}", c=lambda a, x, b: a * (x + b)),
                    _Signed("{a}(x+{b})+{k}={c}", c=lambda a, x, b, k: a * (x + b) + k),
                    _Signed("{a}(x+{b})+{d}x={c}", c=lambda a, x, b, d: a * (x + b) + d * x),
                    _Signed(
                        "{a}(x+{b})={c}x",
                        c=lambda a, x, b: a * (x + b) // x,
                        where=lambda a, x, b, c: a * b % x == 0 and 0 < c < 10,
                    ),
                ],
                3: [
                    _Signed(
                        "{larger}(x+{b})={k}x+{c}",
                        c=lambda larger, k, x, b: larger * (x + b) - k * x,
                    ),
                    _Signed("{a}({k}-x)=x+{c}", c=lambda a, k, x: a * (k - x) - x),
                    _Half("{a}({k}-x)=x+{c}", c=lambda a, k, x: a * (k - x) - x),
                ],
            },
        ),
        Chapter(
            "minus-bracket",
            _("A minus before a bracket"),
            {
                0: [_Positive("{c}-(x+{d})={k}", c=lambda x, d, k: x + d + k)],
                1: [
                    _Signed("{a}x-(x+{b})={c}", c=lambda a, x, b: a * x - x - b),
                    _Positive("{c}-(x-{d})={b}", x=_ANY, c=lambda x, d, b: x - d + b),
                ],
                2: [
                    _Signed("{larger}x-({k}x+{b})={c}", c=lambda d, x, b: d * x - b),
                    _Pattern("{k}x-({b}-x)={c}", c=lambda k, x, b: k * x - b + x),
                ],
                3: [
                    _Positive("{c}-{a}(x-{d})={b}", x=_ANY, c=lambda a, x, d, b: a * (x - d) + b),
                    _Signed(
                        "{n}x-{a}(x+{b})={c}",
                        n=lambda a, d: a + d,
                        b=(-5, -4, -3, -2, -1, 1, 2, 3, 4, 5),
                        c=lambda d, x, a, b: d * x - a * b,
                    ),
                ],
            },
        ),
        Chapter(
            "denominators",
            _("Equations with denominators"),
            {
                0: [
                    _Divided("(x+{b})/{a}={c}", x=_POSITIVE, b=range(1, 10), top=lambda x, b: x + b)
                ],
                1: [
                    _Divided("(x-{b})/{a}={c}", b=range(1, 10), top=lambda x, b: x - b),
                    _Positive("{c}/x={a}", c=lambda a, x: a * x),
                    _Pattern(
                        "x/{a}+{b}={c}", c=lambda x, a, b: x // a + b, where=lambda x, a: x % a == 0
                    ),
                ],
                2: [
                    _Divided(
                        "({n}x+{b})/{a}={c}",
                        n=range(2, 6),
                        top=lambda n, x, b: n * x + b,
                        where=lambda top, a, n: (
                            0 < abs(top) < 60 and top % a == 0 and gcd(n, a) == 1
                        ),
                    ),
                    _TwoFractions("x/{a}+x/{n}={c}", c=lambda x, a, n: x // a + x // n),
                    _TwoFractions("x/{a}-x/{n}={c}", c=lambda x, a, n: x // a - x // n),
                    _Pattern(
                        "x+x/{a}={c}", c=lambda x, a: x + x // a, where=lambda x, a: x % a == 0
                    ),
                ],
                3: [
                    _Signed(
                        "(x+{b})/{a}=(x+{c})/{n}",
                        n=range(2, 6),
                        c=lambda x, b, a, n: n * (x + b) // a - x,
                        where=lambda x, b, a, n, c: (
                            gcd(a, n) == 1 and (x + b) % a == 0 and x + b and 0 < abs(c) < 13
                        ),
                    ),
                    _Signed(
                        "x-(x+{b})/{a}={c}",
                        c=lambda x, b, a: x - (x + b) // a,
                        where=lambda x, b, a, c: (x + b) % a == 0 and x + b and c,
                    ),
                    _TwoFractions("x/{a}=x/{n}+{c}", c=lambda x, a, n: x // a - x // n),
                ],
            },
        ),
    ),
)
