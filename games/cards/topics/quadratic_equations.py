from functools import partial

from games.algebra import Extent
from games.cards.topics.topic import Chapter, Pattern, Topic
from games.kinds import EQUATIONS
from games.messages import gettext_noop as _

_Square = partial(
    Pattern,
    x=[*range(1, 13), 15, 20],
    answer="x=+-{x}",
    a=(2, 3, 4, 5, 10),
    b=range(1, 13),
    square=lambda x: x * x,
    more=lambda square, b: square + b,
    less=lambda square, b: square - b,
    product=lambda a, square: a * square,
)
_Multiple = partial(_Square, where=lambda product: product <= 200 or product % 50 == 0)
_NoSolution = partial(_Square, x=range(1, 7), answer="no solution")
# The solutions are 0 and r.
_WithZero = partial(
    Pattern,
    r=[*range(-8, 0), *range(1, 11)],
    answer=lambda r: f"x=0 or x={r}",
    a=range(2, 7),
    product=lambda a, r: a * r,
)
# The solutions are r and s.
_TwoFactors = partial(
    Pattern,
    r=range(1, 7),
    s=[*range(-5, 0), 1, 2, 3],
    answer="x={r} or x={s}",
    a=range(2, 5),
    ar=lambda a, r: a * r,
    times_s=lambda a, s: a * s,
    where=lambda r, s: r > s and r != -s,
)

TOPIC = Topic(
    id="quadratic-equations",
    title=_("Simple quadratic equations"),
    kind=EQUATIONS,
    years=(9, 10),
    area="algebra",
    samples=("x^2=49", "2x^2-8=10", "x(x-5)=0"),
    values=18,
    room=Extent(width=9.2, height=2.8),
    chapters=(
        Chapter(
            "squares",
            _("Solving with a square root"),
            {
                0: [
                    _Square("x^2={square}", "{square}=x^2", "x*x={square}"),
                    _Square("x^2+{b}={more}", b=(1, 2, 10)),
                    _NoSolution("x^2=-{square}"),
                ],
                1: [
                    _Square("x^2+{b}={more}", "x^2-{square}=0"),
                    _Square("x^2-{b}={less}", where=lambda less: less > 0),
                    _Multiple("{a}x^2={product}"),
                    _NoSolution("x^2+{square}=0"),
                ],
                2: [
                    _Multiple("{a}x^2-{product}=0"),
                    _Multiple("{a}x^2+{b}={c}", c=lambda product, b: product + b),
                    _Square("{more}-x^2={b}", where=lambda more: more <= 110 or more % 10 == 0),
                    _Square(
                        "x^2/{a}={c}",
                        c=lambda square, a: square // a,
                        where=lambda square, a: square % a == 0,
                    ),
                    _NoSolution("x^2+{more}={b}"),
                ],
                3: [
                    _Multiple("{k}x^2=x^2+{product}", k=lambda a: a + 1),
                    _Square(
                        "{c}-{a}x^2={b}",
                        c=lambda product, b: product + b,
                        where=lambda c: c <= 60 or (c <= 300 and c % 10 == 0),
                    ),
                    _Multiple(
                        "{a}(x^2+{b})={c}", a=(2, 3, 4), b=range(1, 5), c=lambda a, more: a * more
                    ),
                    _NoSolution("{a}x^2+{product}=0", x=(1, 2, 3)),
                ],
            },
        ),
        Chapter(
            "common-factor",
            _("The unknown as a common factor"),
            {
                0: [_WithZero("x(x-{r})=0", "(x-{r})*x=0", "0=x(x-{r})")],
                1: [_WithZero("{a}x(x-{r})=0", "x^2-{r}x=0")],
                2: [_WithZero("x^2={r}x", "{r}x=x^2", "{r}x-x^2=0", "x({a}x-{product})=0")],
                3: [_WithZero("{a}x^2-{product}x=0", "{a}x^2={product}x")],
            },
        ),
        Chapter(
            "zero-product",
            _("A product that is zero"),
            {
                0: [_TwoFactors("(x-{r})(x-{s})=0", "(x-{s})(x-{r})=0", "0=(x-{r})(x-{s})")],
                1: [_TwoFactors("{a}(x-{r})(x-{s})=0", "({r}-x)(x-{s})=0")],
                2: [_TwoFactors("({a}x-{ar})(x-{s})=0", "(x-{r})({a}x-{times_s})=0")],
                3: [
                    _TwoFactors("({ar}-{a}x)(x-{s})=0"),
                    _TwoFactors(
                        "(x-{middle})^2={square}",
                        "(x-{middle})^2-{square}=0",
                        middle=lambda r, s: (r + s) // 2,
                        square=lambda r, middle: (r - middle) ** 2,
                        where=lambda r, s: r > s and r != -s and (r + s) % 2 == 0,
                    ),
                ],
            },
        ),
    ),
)
