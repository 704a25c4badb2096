from collections.abc import Iterable
from decimal import Decimal
from functools import partial

from games.cards.topics.figures import is_whole
from games.cards.topics.topic import Chapter, Pattern, Topic, decimals
from games.messages import gettext_noop as _

_KRONOR = decimals(
    "12 15 16 18 20 24 25 28 30 32 35 36 40 42 45 48 50 54 60 72 75 80 90 100 120 150"
)
_RATES = decimals("1.5 2 2.5 3 4 5 6 7 8 9 10 11 12 15")
_PRICES = decimals("6 8 9 10 12 14 15 16 18 20 24 25 30 40 50 60 80 90 100 120 150 160 200")
_Kronor = partial(Pattern, v=_KRONOR, answer="{v}")
_Rate = partial(Pattern, v=_RATES, answer="{v}", b=lambda v, a: v * a)


def _is_a_price(a: Decimal) -> bool:
    return a % (1 if a < 100 else 5) == 0


def _unit_prices(amounts: str) -> Pattern:
    return _Kronor(
        "[kilo-price {a} {b}]",
        "[litre-price {a} {b}]",
        a=decimals(amounts),
        b=lambda v, a: v * a,
        where=lambda b: is_whole(b) and b <= 600,
    )


def _costs(text: str, amounts: str, in_a_kilo: int = 1) -> Pattern:
    return _Kronor(
        text,
        b=decimals(amounts),
        a=lambda v, b: v * in_a_kilo / b,
        where=lambda a: _is_a_price(a) and 5 <= a <= 300,
    )


def _rates(amounts: str) -> list[Pattern]:
    given = decimals(amounts)
    return [
        _Rate("[density {a} {b}]", a=given, where=lambda v, b: is_whole(b) and v <= 11),
        _Rate("[flow {a} {b}]", a=given, where=lambda b: is_whole(b)),
    ]


def _kilos(prices: Iterable[int]) -> Pattern:
    return _Rate("[kilos-for {a} {b}]", a=prices, where=lambda b: is_whole(b) and b <= 600)


def _in_proportion(known: str, asked: str) -> list[Pattern]:
    given = partial(
        _Kronor, a=decimals(known), c=decimals(asked), k=lambda v, c: v / c, b=lambda a, k: a * k
    )
    return [
        given(
            "[other-amount {a} {b} {c}]",
            where=lambda a, b, c, k: a != c and k in _PRICES and is_whole(b) and b <= 300,
        ),
        given(
            "[proportional {a} {b} {c}]",
            where=lambda a, b, c, k: a != c and 1 < k <= 12 and is_whole(2 * k) and is_whole(b),
        ),
    ]


def _ratios(*ratios: str) -> Pattern:
    def total(v: Decimal, ratio: str) -> Decimal:
        first, second = map(int, ratio.split())
        return v * (first + second) / first

    return _Kronor("[ratio {a} {ratio}]", ratio=ratios, a=total, where=_is_a_price)


TOPIC = Topic(
    id="proportion",
    title=_("Proportion and unit price"),
    years=(7, 8, 9),
    area="relations",
    samples=("[kilo-price 3 45]", "[other-amount 2 30 5]", "[ratio 60 2 3]"),
    chapters=(
        Chapter(
            "unit-price",
            _("The unit price"),
            {
                0: [_unit_prices("2 10")],
                1: [_unit_prices("3 4 5 6")],
                2: [_unit_prices("0.5 1.5 2.5 0.25")],
                3: [
                    _Kronor(
                        "[kilo-price-grams {a} {b}]",
                        a=(100, 200, 250, 300, 400, 500, 600, 750, 800),
                        b=lambda v, a: v * a / 1000,
                        where=lambda b: is_whole(b) and b >= 3,
                    )
                ],
            },
        ),
        Chapter(
            "cost",
            _("What it costs"),
            {
                0: [_costs("[cost {a} {b}]", "2 3 4 5 10")],
                1: [_costs("[cost {a} {b}]", "0.5 6 7 8 9")],
                2: [_costs("[cost {a} {b}]", "0.2 0.25 0.4 1.2 1.5 2.5 3.5")],
                3: [_costs("[cost-grams {a} {b}]", "200 250 300 400 500 600 750 800", 1000)],
            },
        ),
        Chapter(
            "rates",
            _("Density, flow and amounts"),
            {
                0: [*_rates("2 10"), _kilos([10, 20])],
                1: [*_rates("3 4 5 6"), _kilos([8, 30, 50])],
                2: [*_rates("8 12 20 30"), _kilos([12, 15, 25, 40])],
                3: [*_rates("0.5 1.5 2.5 25"), _kilos([14, 16, 18, 24])],
            },
        ),
        Chapter(
            "proportional",
            _("Proportional amounts"),
            {
                1: _in_proportion("2 10", "3 4 5 6 8"),
                2: _in_proportion("3 4 5 6", "2 3 4 5 7 8 9 10"),
                3: _in_proportion("1.5 2.5 4 8", "1.5 2.5 6 12"),
            },
        ),
        Chapter(
            "ratio",
            _("Sharing in a ratio"),
            {
                1: [_ratios("1 2", "1 3", "1 4", "2 1")],
                2: [_ratios("3 1", "2 3", "3 2", "4 1")],
                3: [_ratios("3 4", "3 5", "5 3", "2 5", "4 5", "5 2", "7 3")],
            },
        ),
    ),
)
