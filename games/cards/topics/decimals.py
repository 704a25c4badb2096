from decimal import Decimal
from functools import partial

from games.cards.topics.topic import Chapter, Pattern, Topic, decimals, steps_of
from games.messages import gettext_noop as _

_TENTHS = steps_of("0.1", [n for n in range(1, 60) if n % 10])
_HUNDREDTHS = steps_of("0.01", [n for n in range(2, 200) if n % 10 and (n < 10 or n % 5 == 0)])
_SMALL = [*steps_of("0.1", range(2, 10)), *decimals("1.2 1.5 2.5")]
_ANSWERS = """0.1 0.2 0.3 0.4 0.5 0.6 0.8 1.2 1.5 2 3 4 6 0.9 1.6 1.8 2.4 3.6 0.12 0.15 0.18 0.24
    0.36 0.06 0.08 0.04 0.25 0.35 0.45 0.75 4.5 2.5 3.2 4.8 0.7 1.4 12 15 8 5 0.48 0.16 0.32 1.25"""

_Pattern = partial(
    Pattern,
    s=_TENTHS,
    t=_TENTHS,
    h=_HUNDREDTHS,
    g=_HUNDREDTHS,
    d=_SMALL,
    e=_SMALL,
    n=range(2, 10),
    k=range(1, 10),
    p=[10, 100, 1000],
    q=decimals("0.1 0.01"),
    v=decimals(_ANSWERS),
)


def _is_short(a: Decimal) -> bool:
    """A decimal with two digits at most, so that the times tables are enough."""
    return a % 1 != 0 and a * 1000 % 1 == 0 and len(a.normalize().as_tuple().digits) <= 2


TOPIC = Topic(
    id="decimals",
    title=_("Arithmetic with decimals"),
    years=(7, 8),
    area="numbers",
    samples=("0.7+0.5", "0.4*0.3", "2.4/0.6"),
    answers=_ANSWERS.split(),
    values=30,
    chapters=(
        Chapter(
            "adding",
            _("Adding and subtracting"),
            {
                0: [
                    _Pattern("{d}+{s}", "{s}-{d}"),
                    _Pattern(
                        "{h}+{a}",
                        "{h}-{a}",
                        a=steps_of("0.01", range(1, 6)),
                        where=lambda h: h < 0.5,
                    ),
                    _Pattern(
                        "{k}+{d}",
                        "{a}-{k}",
                        k=(1, 2, 3),
                        a=lambda v, k: v + k,
                        where=lambda v: v % 1,
                    ),
                ],
                1: [
                    _Pattern("{s}+{t}", "{s}-{t}", "{k}-{s}", "{h}+{g}"),
                    _Pattern("{a}-{h}", a=lambda v, h: v + h),
                ],
                2: [
                    _Pattern("{s}+{h}", "{s}-{h}", "{k}-{h}", "{s}+{d}-{t}"),
                    _Pattern(
                        "{a}-{d}",
                        "{b}+{d}",
                        a=lambda v, d: v + d,
                        b=lambda v, d: abs(v - d),
                        where=lambda v: v * 10 % 1,
                    ),
                ],
                3: [
                    _Pattern("{k}-{s}-{h}", "{s}-{h}+{d}", "{k}-({s}+{h})", "{s}-({k}-{h})"),
                    _Pattern("{a}-{s}+{d}", a=lambda v, s, d: v + s - d, where=lambda v, d: v > d),
                ],
            },
        ),
        Chapter(
            "tens",
            _("Multiplying and dividing by 10, 100 and 1000"),
            {
                0: [_Pattern("10*{a}", "{a}*10", "{b}/10", a=lambda v: v / 10, b=lambda v: v * 10)],
                1: [
                    _Pattern(
                        "{p}*{a}",
                        "{a}*{p}",
                        "{b}/{p}",
                        p=[100, 1000],
                        a=lambda v, p: v / p,
                        b=lambda v, p: v * p,
                        where=lambda a: a * 10_000 % 1 == 0,
                    )
                ],
                2: [
                    _Pattern(
                        "{q}*{a}", "{a}*{q}", "{b}/{q}", a=lambda v, q: v / q, b=lambda v, q: v * q
                    )
                ],
                3: [
                    _Pattern(
                        "{c}*{a}",
                        "{b}/{c}",
                        c=[20, 30, 40, 50, 200, 300, 400],
                        a=lambda v, c: round(v / c, 3),
                        b=lambda v, c: v * c,
                        where=lambda v, c: (v * 1000) % c == 0,
                    )
                ],
            },
        ),
        Chapter(
            "multiplying",
            _("Multiplying"),
            {
                0: [_Pattern("{n}*{d}", "{d}*{n}", "2*{s}", "2*{h}")],
                1: [_Pattern("{n}*{s}", "{n}*{a}", "{a}*{n}", a=steps_of("0.01", range(2, 26)))],
                2: [_Pattern("{d}*{e}", "0.5*{s}", "{d}*{a}", "{d}^2", a=range(12, 61, 2))],
                3: [_Pattern("{n}*{d}*{e}", "{s}±{d}*{e}", "{n}*({s}-{d})", "{k}-{n}*{h}")],
            },
        ),
        Chapter(
            "dividing",
            _("Dividing"),
            {
                0: [_Pattern("{a}/{n}", n=[2, 3, 4], a=lambda v, n: v * n, where=_is_short)],
                1: [
                    _Pattern(
                        "{a}/{n}",
                        n=range(3, 10),
                        a=lambda v, n: v * n,
                        where=lambda a, v: v % 1 and a < 15,
                    )
                ],
                2: [_Pattern("{a}/{d}", a=lambda v, d: v * d, where=_is_short)],
                3: [
                    _Pattern(
                        "{a}/{c}",
                        c=decimals("0.02 0.03 0.04 0.05 0.25"),
                        a=lambda v, c: v * c,
                        where=_is_short,
                    ),
                    _Pattern("({s}±{t})/{d}", "({n}*{d})/{e}", "{k}-{s}/{n}"),
                ],
            },
        ),
    ),
)
