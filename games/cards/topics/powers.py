from functools import partial

from games.cards.topics.topic import Chapter, Pattern, Topic
from games.kinds import Expressions
from games.messages import gettext_noop as _

_ANSWERS = """x x^2 x^3 x^4 x^5 x^6 x^7 x^8 x^9 x^10 x^12 1/x 1/x^2 1/x^3 1 2 3 4 5 6 7 8 9 10 12 16
    25 27 32 36 64 100 1000 10000 100000 1000000 0.1 0.01 0.001 1/2 1/4 1/8 1/9 2x^2 2x^3 4x^2 4x^6
    6x^5 8x^3 8x^6 9x^2 9x^4 3x^4"""

_Pattern = partial(
    Pattern,
    a=range(2, 7),
    b=range(2, 11),
    c=range(1, 5),
    k=range(1, 21),
    g=(2, 3),
    h=(2, 3, 4, 5),
    m=range(2, 10),
    n=range(2, 10),
    p=range(2, 16),
    s=lambda b: b * b,
    t=lambda a: a * a,
    ac=lambda a, c: a * c,
)

TOPIC = Topic(
    id="powers",
    title=_("Powers and roots"),
    years=(8, 9, 10),
    area="numbers",
    samples=("x^2*x^3", "10^7/10^4", "sqrt(36)"),
    kind=Expressions(positive_letters=True),
    answers=_ANSWERS.split(),
    values=30,
    forms=13,
    chapters=(
        Chapter(
            "numbers",
            _("Working out powers"),
            {
                0: [
                    _Pattern(
                        "{b}^{h}",
                        "{b}^2+{m}",
                        "{b}^2-{m}",
                        "{m}+{b}^2",
                        "{g}^3+{m}",
                        "{g}^3-{m}",
                        "2^{m}",
                    )
                ],
                1: [_Pattern("{b}^2±{k}", "{g}^3±{k}", "{k}+{a}^2", "{a}*{h}^2", "{b}^2/{a}")],
                2: [_Pattern("{b}^2±{a}^2", "{b}^2-{g}^3", "({b}-{a})^{g}", "2^{h}±{a}^2")],
                3: [
                    _Pattern(
                        "{a}*{g}^2±{k}", "{b}^2-{a}*{g}^2", "({b}^2-{a}^2)/{h}", "{k}+({b}-{a})^2"
                    )
                ],
            },
        ),
        Chapter(
            "tens",
            _("Powers of ten"),
            {
                0: [_Pattern("10^{a}", "10*10^{h}", "10^{m}/10", "10^{h}*10", "10^{g}*10^{h}")],
                1: [_Pattern("10^{a}*10^{h}", "10^{p}/10^{n}", where=lambda p, n: p > n)],
                2: [_Pattern("10^(-{c})", "10^{m}*10^(-{n})", "10^{a}/10^{n}", "(10^{g})^{h}")],
                3: [
                    _Pattern(
                        "(10^{a}*10^{h})/10^{m}", "10^(-{c})/10^(-{n})", "(10^{g})^{h}/10^{m}"
                    ),
                    _Pattern("10^{c}/10^(-{h})"),
                ],
            },
        ),
        Chapter(
            "same-base",
            _("Multiplying and dividing powers"),
            {
                0: [
                    _Pattern(
                        "x^{m}*x^{n}",
                        "x*x^{m}",
                        "x^{m}*x",
                        "x^{m}/x",
                        "{a}x^{h}*x",
                        "{a}x^{m}/x",
                        "{a}x*{c}x",
                    ),
                    _Pattern("x^{p}/x^{m}", "x^{p}:x^{m}", where=lambda p, m: p > m),
                ],
                1: [
                    _Pattern("x^{p}/x^{n}", "x^{h}*x^{a}*x", "{a}x^{h}*x^{g}", "{a}x*{c}x^{h}"),
                    _Pattern("{h}^{p}/{h}^{n}", "{ac}x^{m}/{a}", where=lambda p, n: p > n),
                ],
                2: [
                    _Pattern("(x^{m}*x^{a})/x^{n}", "x^{p}/(x^{a}*x^{h})", "{a}x^{g}*{c}x^{h}"),
                    _Pattern("{ac}x^{m}/({a}x^{h})", "({g}^{m}*{g}^{h})/{g}^{n}"),
                ],
                3: [
                    _Pattern("({a}x^{m}*{h}x^{g})/({b}x^{n})", "(x^{m}*x^{a})/(x*x^{n})"),
                    _Pattern("({a}x^{m}*{h}x)/x^{n}"),
                ],
            },
        ),
        Chapter(
            "brackets",
            _("Powers of powers and products"),
            {
                0: [_Pattern("(x^{h})^{a}", "({a}x)^{g}")],
                1: [
                    _Pattern(
                        "({g}x^{h})^{a}",
                        "(x^{h})^{g}*x",
                        "(x^{h})^{a}/x",
                        "x*(x^{h})^{a}",
                        "({g}^2)^{h}",
                    )
                ],
                2: [_Pattern("(x^{h})^{g}*x^{a}", "(x^{h})^{a}/x^{m}", "({g}x)^{h}*x^{a}")],
                3: [
                    _Pattern("({a}x^{h})^2/({b}x^{m})", "({g}x^{h})^{a}/x^{m}"),
                    _Pattern("(x^{a})^{g}/(x^{h})^2", "x^{p}/(x^{h})^{g}"),
                ],
            },
        ),
        Chapter(
            "negative-exponents",
            _("Zero and negative exponents"),
            {
                0: [_Pattern("{b}^0", "{b}^(-1)", "x^(-{c})")],
                1: [
                    _Pattern(
                        "{b}^(-{g})",
                        "x^{p}*x^(-{h})",
                        "x^{h}/x^{m}",
                        "{a}*{b}^0",
                        "{b}^0+{a}^2",
                        "{b}^0+{m}",
                    )
                ],
                2: [
                    _Pattern(
                        "x^(-{m})*x^{p}", "x^{m}/x^(-{c})", "{g}^{m}*{g}^(-{n})", "{g}^{h}/{g}^{m}"
                    )
                ],
                3: [
                    _Pattern("(x^(-{g}))^{h}*x^{p}", "x^(-{c})/x^(-{p})"),
                    _Pattern("(x^{m}*x^(-{n}))/x^(-{h})", where=lambda m, n, h: n not in (m, h)),
                    _Pattern("{g}^(-{c})/{g}^(-{n})", "{k}*2^(-{c})"),
                ],
            },
        ),
        Chapter(
            "roots",
            _("Square roots"),
            {
                0: [
                    _Pattern(
                        "√{q}",
                        "√{s}+{c}",
                        "√{s}-{c}",
                        "{m}+√{s}",
                        "2*√{s}",
                        q=[n * n for n in range(2, 13)],
                    )
                ],
                1: [_Pattern("√{s}±√{t}", "{a}*√{s}", "√{s}/{a}", "√{s}*√{t}", "(√{k})^2")],
                2: [
                    _Pattern(
                        "√({u}+{k})",
                        "√({v}-{k})",
                        where=lambda s, k: s > k,
                        u=lambda s, k: s - k,
                        v=lambda s, k: s + k,
                    ),
                    _Pattern("√{u}/√{g}", "√{g}*√{v}", u=lambda g, t: g * t, v=lambda g, t: g * t),
                ],
                3: [
                    _Pattern("√({p}^2±{k}^2)", "{a}*√{s}-√{q}", q=(4, 9, 16, 25, 36, 49)),
                    _Pattern(
                        "(√{s}+√{t})/{h}",
                        "√({u}+{k})-√{t}",
                        where=lambda s, k: s > k,
                        u=lambda s, k: s - k,
                    ),
                ],
            },
        ),
    ),
)
