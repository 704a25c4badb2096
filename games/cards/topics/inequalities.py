from functools import partial

from games.algebra import Extent
from games.cards.topics.topic import Chapter, Pattern, Topic
from games.kinds import EQUATIONS
from games.kinds.equations.statement import TURNED
from games.messages import gettext_noop as _

# Each boundary comes with both directions, so that a sign not turned gives another value.
_STRICT = (-4, -3, -2, 1, 2, 3, 4, 5, 6, 8, 10)
_NOT_STRICT = (-3, -2, 2, 3, 4, 5, 6, 7, 9)

# The solution is x `sign` r.
_Pattern = partial(
    Pattern,
    solution=[(sign, r) for r in _STRICT for sign in ("<", ">")]
    + [(sign, r) for r in _NOT_STRICT for sign in ("<=", ">=")],
    sign=lambda solution: solution[0],
    turned=lambda sign: TURNED[sign],
    r=lambda solution: solution[1],
    answer="x{sign}{r}",
    a=range(2, 7),
    b=range(1, 10),
    k=range(1, 5),
    plus=lambda r, b: r + b,
    minus=lambda r, b: r - b,
    product=lambda a, r: a * r,
    opposite=lambda product: -product,
    more=lambda product, b: product + b,
    less=lambda product, b: product - b,
    rest=lambda product, b: b - product,
)
_Divided = partial(_Pattern, a=range(2, 6), c=lambda r, a: r // a, where=lambda r, a: r % a == 0)
_BothSides = partial(
    _Pattern, a=(1, 2, 3, 4), larger=lambda k, a: k + a, where=lambda more, less: more and less
)

TOPIC = Topic(
    id="inequalities",
    title=_("Inequalities"),
    kind=EQUATIONS,
    years=(9, 10),
    area="algebra",
    samples=("x+4>9", "3x-1<=11", "5-2x<1"),
    values=40,
    room=Extent(width=9.2, height=2.8),
    chapters=(
        Chapter(
            "one-step",
            _("One step"),
            {
                0: [
                    _Pattern("x+{b}{sign}{plus}", where=lambda plus: plus > 0),
                    _Pattern("x-{b}{sign}{minus}", where=lambda minus: minus > 0),
                    _Pattern("{a}x{sign}{product}", where=lambda r: r > 0),
                ],
                1: [
                    _Pattern("{a}x{sign}{product}", "x-{b}{sign}{minus}"),
                    _Divided("x/{a}{sign}{c}"),
                ],
                2: [_Pattern("{plus}{turned}x+{b}", "{product}{turned}{a}x")],
                3: [_Pattern("{minus}{turned}x-{b}", b=range(6, 16)), _Divided("{c}{turned}x/{a}")],
            },
        ),
        Chapter(
            "two-steps",
            _("Two steps"),
            {
                0: [_Pattern("{a}x+{b}{sign}{more}", a=(2, 3), where=lambda more: more > 0)],
                1: [_Pattern("{a}x+{b}{sign}{more}", "{a}x-{b}{sign}{less}")],
                2: [
                    _Pattern("{more}{turned}{a}x+{b}", "{less}{turned}{a}x-{b}"),
                    _Divided("x/{a}+{b}{sign}{c}", c=lambda r, a, b: r // a + b),
                ],
                3: [
                    _Pattern("{a}(x-{k}){sign}{c}", c=lambda a, r, k: a * (r - k)),
                    _Divided(
                        "(x+{b})/{a}{sign}{c}",
                        c=lambda plus, a: plus // a,
                        where=lambda plus, a: plus and plus % a == 0,
                    ),
                ],
            },
        ),
        Chapter(
            "turning",
            _("When the sign turns"),
            {
                0: [_Pattern("-{a}x{turned}{opposite}", a=(1, 2, 10))],
                1: [_Pattern("-{a}x{turned}{opposite}"), _Pattern("{b}-x{turned}{rest}", a=[1])],
                2: [_Pattern("{b}-{a}x{turned}{rest}", "-{a}x+{b}{turned}{rest}")],
                3: [
                    _Pattern("{rest}{sign}{b}-{a}x"),
                    _Pattern("{a}({k}-x){turned}{c}", c=lambda a, k, r: a * (k - r)),
                    _Divided("{b}-x/{a}{turned}{c}", c=lambda b, r, a: b - r // a),
                ],
            },
        ),
        Chapter(
            "both-sides",
            _("The unknown on both sides"),
            {
                0: [_BothSides("{larger}x{sign}{k}x+{product}", a=(1, 2))],
                1: [_BothSides("{larger}x-{product}{sign}{k}x", "{larger}x{sign}{k}x+{product}")],
                2: [_BothSides("{larger}x+{b}{sign}{k}x+{more}", "{larger}x-{b}{sign}{k}x+{less}")],
                3: [
                    _BothSides("{k}x+{more}{turned}{larger}x+{b}"),
                    _BothSides(
                        "{b}-{a}x{turned}{k}x+{c}",
                        c=lambda b, larger, r: b - larger * r,
                        where=lambda c: 0 < abs(c) < 40,
                    ),
                ],
            },
        ),
    ),
)
