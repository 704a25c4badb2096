from decimal import Decimal
from functools import partial

from games.cards.topics.topic import Chapter, Pattern, Topic, decimals
from games.messages import gettext_noop as _

_AMOUNTS = decimals("6 9 12 15 18 24 30 36 42 45 48 60 72 84 90 120 150 180 240 300 360 420 600")
_SHARES = decimals("2 4 5 8 10 12 15 20 25 30 35 40 45 50 60")
# None is equal to one of the shares, since a value is written in one way only.
_FACTORS = decimals("""0.64 0.7 0.72 0.75 0.8 0.85 0.88 0.9 0.95 0.96 1.04 1.05 1.08 1.1 1.15 1.2
    1.25 1.32 1.4 1.5""")
_STEPS = (10, 20, 25, 30, 40, 50, 60)


def _is_round(a: Decimal) -> bool:
    """Whole, and with two digits at most before its zeros, or ending in 25, 50 or 75."""
    is_short = len(a.normalize().as_tuple().digits) <= 2
    return 0 < a <= 5000 and a % 1 == 0 and (is_short or a % 25 == 0)


_OfAnAmount = partial(
    Pattern, v=_AMOUNTS, answer="{v}", a=lambda v, p: v * 100 / p, where=_is_round
)
_Share = partial(
    Pattern,
    s=_SHARES,
    answer="{s}%",
    part=lambda s, a: a * s / 100,
    more=lambda a, part: a + part,
    less=lambda a, part: a - part,
    where=lambda part: part % 1 == 0,
)
_Factor = partial(Pattern, f=_FACTORS, answer="{f}", p=lambda f: abs(100 * f - 100))
_FromTo = partial(_Factor, "[factor {a} {b}]", b=lambda a, f: a * f, where=lambda b: b % 1 == 0)


def _new_values(*percentages: int) -> list[Pattern]:
    return [
        _OfAnAmount("[rise {a} {p}]", p=percentages, a=lambda v, p: v * 100 / (100 + p)),
        _OfAnAmount("[fall {a} {p}]", p=percentages, a=lambda v, p: v * 100 / (100 - p)),
    ]


def _changes(*old: int) -> list[Pattern]:
    return [_Share("[change {a} {more}]", "[change-down {a} {less}]", a=old)]


def _two_changes(text: str, first: int, second: int) -> Pattern:
    def factor(p: int, q: int) -> Decimal:
        return Decimal((100 + first * p) * (100 + second * q)) / 10_000

    return Pattern(
        text, p=_STEPS, q=_STEPS, answer=factor, where=lambda p, q: factor(p, q) > Decimal("0.6")
    )


TOPIC = Topic(
    id="percent",
    title=_("Percent and change factors"),
    years=(7, 8, 9, 10),
    area="relations",
    samples=("[percent-of 25 80]", "[factor-rise 15]", "[fall 200 10]"),
    answers=[*map(str, _AMOUNTS), *(f"{share}%" for share in _SHARES), *map(str, _FACTORS)],
    chapters=(
        Chapter(
            "amount",
            _("Percent of an amount"),
            {
                0: [_OfAnAmount("[percent-of {p} {a}]", "{p}%*{a}", p=(1, 10, 20, 25, 50))],
                1: [_OfAnAmount("[percent-of {p} {a}]", p=(2, 3, 5, 30, 40, 60, 75, 200))],
                2: [
                    _OfAnAmount(
                        "[percent-of {p} {a}]", p=(4, 6, 8, 12, 15, 35, 45, 70, 80, 90, 120, 150)
                    ),
                    _OfAnAmount("[whole {p} {a}]", p=(10, 25, 50), a=lambda v, p: v * p / 100),
                ],
                3: [
                    _OfAnAmount("[percent-of {p} {a}]", p=decimals("0.5 1.5 2.5 7.5 12.5")),
                    _OfAnAmount(
                        "[whole {p} {a}]",
                        p=(5, 15, 20, 30, 40, 60, 75, 80),
                        a=lambda v, p: v * p / 100,
                    ),
                ],
            },
        ),
        Chapter(
            "share",
            _("The share in percent"),
            {
                0: [
                    _Share("[share {part} {a}]", "{part}/{a}", a=(10, 100)),
                    _Share("{part}", a=[1], where=None),
                ],
                1: [_Share("[share {part} {a}]", a=(2, 4, 5, 20, 25, 50, 200, 1000))],
                2: [_Share("[share {part} {a}]", a=(30, 40, 60, 80, 300, 400, 500))],
                3: [_Share("[share {part} {a}]", a=(75, 120, 150, 160, 240, 250, 600, 800))],
            },
        ),
        Chapter(
            "change",
            _("The change in percent"),
            {
                0: _changes(100),
                1: _changes(10, 20, 50, 200, 1000),
                2: _changes(25, 40, 80, 300, 400, 500),
                3: _changes(60, 75, 120, 150, 250, 800),
            },
        ),
        Chapter(
            "factors",
            _("Change factors"),
            {
                0: [
                    _Factor("[factor-rise {p}]", "100%+{p}%", where=lambda f: f > 1),
                    _Factor("[factor-fall {p}]", "100%-{p}%", where=lambda f: f < 1),
                    _Factor("{all}%", all=lambda f: 100 * f),
                ],
                1: [_FromTo(a=(10, 100, 200, 1000, 2000))],
                2: [_FromTo(a=(20, 25, 40, 50, 300, 400, 500))],
                3: [
                    _two_changes("[factor-rise-rise {p} {q}]", 1, 1),
                    _two_changes("[factor-rise-fall {p} {q}]", 1, -1),
                    _two_changes("[factor-fall-fall {p} {q}]", -1, -1),
                    _FromTo(a=(60, 75, 80, 120, 250, 600)),
                ],
            },
        ),
        Chapter(
            "new-value",
            _("The new value and the old"),
            {
                1: _new_values(10, 20, 25, 50),
                2: _new_values(5, 15, 30, 40, 60, 70, 75, 80),
                3: [
                    _OfAnAmount(
                        "[before-rise {a} {p}]", p=(5, *_STEPS), a=lambda v, p: v * (100 + p) / 100
                    ),
                    _OfAnAmount(
                        "[before-fall {a} {p}]", p=(5, *_STEPS), a=lambda v, p: v * (100 - p) / 100
                    ),
                ],
            },
        ),
    ),
)
