from decimal import Decimal
from functools import partial

from games.cards.topics.topic import Chapter, Pattern, Topic, decimals
from games.messages import gettext_noop as _

_SIZES = decimals("2 3 4 6 8 1.2 1.4 1.6 1.8 2.4")
_LARGE = (3, 4, 5, 6)
_SMALL = (-2, -3, -4)
_PREFIXES = {
    "thousand": 3,
    "million": 6,
    "kilo": 3,
    "mega": 6,
    "centi": -2,
    "milli": -3,
    "micro": -6,
}
_OTHERS = [n for n in range(-6, 10) if n not in (0, 1)]

_Pattern = partial(
    Pattern,
    answer="{s}*10^({n})",
    s=_SIZES,
    n=_LARGE + _SMALL,
    power=lambda n: Decimal(10) ** n,
    plain=lambda s, power: s * power,
    # The same number with its decimal sign moved.
    moved=lambda s, shift: s * Decimal(10) ** shift,
    left=lambda n, shift: n - shift,
    # Two factors, a·10^p and b·10^q, or c·10^r over b·10^q.
    b=(2, 3, 4),
    q=_OTHERS,
    a=lambda s, b: s / b,
    p=lambda n, q: n - q,
    c=lambda s, b: s * b,
    r=lambda n, q: n + q,
)


def _is_usual(size: Decimal, exponent: int) -> bool:
    return 1 < size < 10 and size * 10 % 1 == 0 and exponent in _OTHERS


def _is_short(other: Decimal) -> bool:
    _sign, digits, _exponent = other.normalize().as_tuple()
    return len(digits) <= 2 and other * 10_000 % 1 == 0 and other < 10**6


def _writing(exponents: tuple[int, ...]) -> dict[int, list[Pattern]]:
    own = partial(_Pattern, n=exponents)
    moved = partial(own, "{moved}*10^({left})", where=lambda left: left in _OTHERS)
    return {
        0: [own("{plain}", "{s}*{power}", "{power}*{s}")],
        1: [
            moved(shift=(1, -1)),
            own("{b}*{part}", part=lambda plain, b: plain / b, where=lambda a: a * 10 % 1 == 0),
        ],
        2: [
            moved(shift=(2, 3, -2)),
            own("{many}/{ten}", ten=(10, 100, 1000), many=lambda plain, ten: plain * ten),
        ],
        3: [
            own(
                "{factor}*{other}",
                "{other}*{factor}",
                factor=decimals("20 200 300 2000 0.2 0.02"),
                other=lambda plain, factor: plain / factor,
                where=_is_short,
            )
        ],
    }


def _with_prefixes(*shifts: int) -> list[Pattern]:
    """The number before the prefix has its decimal sign so many places from where it belongs."""
    return [
        _Pattern(
            f"[{name} {{moved}}]",
            shift=shifts,
            exponent=[exponent],
            n=lambda exponent, shift: exponent + shift,
            where=lambda n: n in _LARGE + _SMALL,
        )
        for name, exponent in _PREFIXES.items()
        # Nobody says 2000 thousand.
        if name != "thousand" or 0 <= min(shifts) <= max(shifts) < 3
    ]


TOPIC = Topic(
    id="scientific",
    title=_("Scientific notation and prefixes"),
    years=(8, 9, 10),
    area="numbers",
    samples=("400000", "0.0024", "2*10^3*3*10^2"),
    values=70,
    forms=8,
    chapters=(
        Chapter("large", _("Large numbers"), _writing(_LARGE)),
        Chapter("small", _("Small numbers"), _writing(_SMALL)),
        Chapter(
            "calculating",
            _("Calculating in scientific notation"),
            {
                0: [
                    _Pattern("{b}*{a}*10^({n})", where=lambda a, n: _is_usual(a, n) and a % 1 == 0)
                ],
                1: [
                    _Pattern("{s}*10^({p})*10^({q})", q=(2, 3, 4), where=lambda p: p in _OTHERS),
                    _Pattern("({c}*10^({n}))/{b}", where=lambda c, n: _is_usual(c, n)),
                    _Pattern("({s}*10^({r}))/10^({q})", q=(2, 3), where=lambda r: r in _OTHERS),
                ],
                2: [
                    _Pattern(
                        "{a}*10^({p})*{b}*10^({q})", q=(2, 3, 4), where=lambda a, p: _is_usual(a, p)
                    ),
                    _Pattern(
                        "({c}*10^({r}))/({b}*10^({q}))",
                        q=range(2, 6),
                        where=lambda c, r: _is_usual(c, r),
                    ),
                ],
                3: [
                    _Pattern(
                        "{a}*10^({p})*{b}*10^({q})",
                        b=range(3, 9),
                        a=lambda s, b: 10 * s / b,
                        p=lambda n, q: n - q - 1,
                        where=lambda a, p: _is_usual(a, p),
                    ),
                    _Pattern(
                        "({c}*10^({r}))/({b}*10^({q}))",
                        b=range(2, 9),
                        c=lambda s, b: s * b / 10,
                        r=lambda n, q: n + q + 1,
                        where=lambda c, r: _is_usual(c, r),
                    ),
                ],
            },
        ),
        Chapter(
            "prefixes",
            _("Prefixes"),
            {
                0: _with_prefixes(0),
                1: _with_prefixes(1),
                2: [*_with_prefixes(2), *_with_prefixes(-1)],
                3: _with_prefixes(3, -2),
            },
        ),
    ),
)
