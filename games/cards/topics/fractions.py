from fractions import Fraction
from functools import partial
from math import gcd, lcm

from games.cards.topics.topic import Chapter, Pattern, Topic, steps_of
from games.messages import gettext_noop as _

_ANSWERS = """1/2 1/4 3/4 1/3 2/3 1/6 1 2 3/2 1/5 2/5 3/5 4/5 1/10 3/10 7/10 9/10 1/8 3/8 5/8 5/6
    1/12 5/12 7/12 1/20 3/20 4/3 5/4 6/5 5/2 3 4 2/9 4/9"""


def _fractions(*denominators: int) -> list[Fraction]:
    return sorted({Fraction(top, bottom) for bottom in denominators for top in range(1, bottom)})


_Pattern = partial(
    Pattern,
    a=range(1, 12),
    b=range(1, 12),
    n=(3, 4, 5, 6, 8, 9, 10, 12),
    k=range(2, 9),
    u=_fractions(3, 4, 5, 6, 8, 10),
    v=_fractions(3, 4, 5, 6, 8, 9, 10, 12),
    s=_fractions(3, 4, 5),
    w=("1 1/2", "1 1/3", "1 2/3", "1 1/4", "1 3/4", "2 1/2", "2 1/4", "1 1/5", "1 1/6", "2 2/3"),
    d=steps_of("0.05", [n for n in range(1, 31) if n != 20]),
    e=steps_of("0.1", range(1, 10)),
    p=range(5, 155, 5),
    q=range(10, 100, 10),
    t=_fractions(4, 5, 10),
    value=[Fraction(text) for text in _ANSWERS.split()],
    top=lambda value, m: value.numerator * m,
    bottom=lambda value, m: value.denominator * m,
)


def _have_a_small_denominator(u: Fraction, v: Fraction) -> bool:
    return u.denominator != v.denominator and lcm(u.denominator, v.denominator) <= 24


def _are_three_with_a_small_denominator(s: Fraction, u: Fraction, v: Fraction) -> bool:
    return u < s != v != u and lcm(s.denominator, u.denominator, v.denominator) <= 24


def _one_goes_into_the_other(u: Fraction, v: Fraction) -> bool:
    small, large = sorted((u.denominator, v.denominator))
    return small < large and large % small == 0


TOPIC = Topic(
    id="fractions",
    title=_("Fractions, decimals and percent"),
    years=(7, 8, 9),
    area="numbers",
    samples=("25%", "6/8", "1/3+1/6"),
    answers=_ANSWERS.split(),
    values=34,
    forms=13,
    chapters=(
        Chapter(
            "converting",
            _("Between fractions, decimals and percent"),
            {
                0: [_Pattern("{q}%", "{e}", "{p}/100", "{h}00%", h=(1, 2, 3, 4))],
                1: [
                    _Pattern(
                        "{r}%",
                        "{c}",
                        r=("12.5", "37.5", "62.5", "250"),
                        c=("0.125", "0.375", "0.625", "2.5"),
                    ),
                    _Pattern("{p}%", "{d}", "{w}"),
                ],
                2: [
                    _Pattern(
                        "{e}+{p}%", "{d}-{q}%", "{t}+{e}", "{t}-{e}", "1-{p}%", "{q}%+{p}%", "1-{d}"
                    )
                ],
                3: [_Pattern("{t}±{p}%", "{p}%-{t}", "{w}-{d}", "{s}*{p}%", "{s}*{d}")],
            },
        ),
        Chapter(
            "reducing",
            _("Reducing fractions"),
            {
                0: [
                    _Pattern(
                        "{top}/{bottom}",
                        m=(2, 3, 4, 5, 10),
                        where=lambda top, bottom: max(top, bottom) <= 40,
                    )
                ],
                1: [
                    _Pattern(
                        "{top}/{bottom}",
                        m=(4, 5, 6, 7, 10),
                        where=lambda top, bottom: max(top, bottom) <= 70,
                    )
                ],
                2: [
                    _Pattern(
                        "{top}/{bottom}",
                        m=(7, 8, 9, 20),
                        where=lambda top, bottom: max(top, bottom) <= 100,
                    )
                ],
                3: [
                    _Pattern(
                        "{top}/{bottom}",
                        m=(11, 12, 14, 15, 25),
                        where=lambda top, bottom: 36 < max(top, bottom) <= 125,
                    )
                ],
            },
        ),
        Chapter(
            "adding",
            _("Adding and subtracting"),
            {
                0: [_Pattern("{a}/{n}±{b}/{n}", where=lambda a, b, n: max(a, b) < n <= 10)],
                1: [
                    _Pattern("{u}±{v}", "{v}-{u}", where=_one_goes_into_the_other),
                    _Pattern("1-{v}", "2-{u}", "1+{s}"),
                    _Pattern("{a}/{n}±{b}/{n}", where=lambda a, b, n: max(a, b) < n),
                ],
                2: [
                    _Pattern("{u}±{v}", "{v}-{u}", where=_have_a_small_denominator),
                    _Pattern("{w}±{u}"),
                ],
                3: [
                    _Pattern(
                        "{s}+{u}-{v}",
                        "1-{s}-{u}",
                        "{v}-({s}-{u})",
                        where=_are_three_with_a_small_denominator,
                    ),
                    _Pattern("{w}-{s}-{u}"),
                ],
            },
        ),
        Chapter(
            "multiplying",
            _("Multiplying"),
            {
                0: [
                    _Pattern(
                        "{k}*(1/{n})",
                        "(1/{n})*{k}",
                        n=range(2, 13),
                        where=lambda k, n: gcd(k, n) in (1, n),
                    )
                ],
                1: [_Pattern("{k}*({v})", "({s})*({u})")],
                2: [
                    _Pattern("({u})*({v})"),
                    _Pattern("({v})*{a}", where=lambda v: v.numerator > 1),
                ],
                3: [_Pattern("({w})*({v})", "({s})*({u}+{t})", "{u}±({s})*({t})", "1-{k}*({v})")],
            },
        ),
        Chapter(
            "dividing",
            _("Dividing"),
            {
                1: [_Pattern("({u}):{k}", "{a}:({s})")],
                2: [_Pattern("({u}):({v})", "({v}):({s})")],
                3: [
                    _Pattern("({w}):({u})", "({u}):({w})", "({w}):{k}", "(1-{u}):({s})"),
                    _Pattern("({s}+{u}):{k}", where=lambda s, u: s.denominator != u.denominator),
                ],
            },
        ),
    ),
)
