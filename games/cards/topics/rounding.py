from decimal import Decimal

from games.cards.topics.topic import Chapter, Pattern, Topic, decimals
from games.messages import gettext_noop as _

# Neighbours, so that rounding the wrong way gives another value.
_VALUES = decimals("""2 3 4 5 6 7 8 9 11 12 13 14 15 30 40 50 60 80 90 120 130 240 250 400 500
    600 800 900 1200 1300 2000 3000 4000 0.6 0.7 0.8 2.4 2.5 2.6 7.3 7.4
    0.24 0.25 0.26 1.67 1.68 3.14 3.15""")
# How far a number is from its rounded value at each level, in units of the last digit that stays.
_OFFSETS = {
    0: decimals("0.1 0.2 0.3 0.4 -0.1 -0.2 -0.3 -0.4"),
    1: decimals("0.07 0.18 0.26 0.29 0.37 -0.08 -0.17 -0.28 -0.36 -0.39"),
    2: decimals("-0.5 0.45 0.47 0.48 0.49 -0.46 -0.48 -0.49 0.09 -0.05"),
    3: decimals("0.449 0.495 0.468 0.099 0.389 -0.499 -0.455 -0.491 -0.049 -0.395"),
}
_NEAR = decimals("0.1 0.2 0.3 -0.1 -0.2 -0.3")


def _rounding(*designs: tuple[str, str]) -> dict[int, list[Pattern]]:
    def pattern(design: str, unit: Decimal, level: int) -> Pattern:
        # Only the highest level carries into the next digit, as from 2996 to 3000.
        carries = level == 3 and unit >= 1
        return Pattern(
            f"[round-{design} {{a}}]",
            v=[
                v
                for v in _VALUES
                if v % unit == 0 and (v % (10 * unit) or (carries and v < 100 * unit))
            ],
            offset=_OFFSETS[level],
            a=lambda v, offset: v + offset * unit,
            answer="{v}",
        )

    return {
        level: [pattern(design, Decimal(unit), level) for design, unit in designs]
        for level in _OFFSETS
    }


def _estimate(design: str, unit: int, sign: str) -> Pattern:
    results = {
        "+": lambda m, n: (m + n) * unit,
        "-": lambda m, n: (m - n) * unit,
        "*": lambda m, n: m * n * unit * unit,
        "/": lambda m, n: Decimal(m) / n,
    }
    return Pattern(
        f"[estimate-{design} {{a}}{sign}{{b}}]",
        m=range(2, 41) if sign == "/" else range(2, 16),
        n=range(2, 10),
        d=_NEAR,
        e=_NEAR,
        a=lambda m, d: (m + d) * unit,
        b=lambda n, e: (n + e) * unit,
        where=lambda m, n: sign != "/" or m % n == 0,
        answer=results[sign],
    )


TOPIC = Topic(
    id="rounding",
    title=_("Rounding and estimating"),
    years=(7, 8),
    area="numbers",
    samples=("[round-tenths 2.46]", "[round-hundreds 1249]", "[estimate-tens 19*31]"),
    answers=[*map(str, _VALUES)],
    values=33,
    forms=12,
    chapters=(
        Chapter(
            "whole",
            _("To whole numbers, tens, hundreds and thousands"),
            _rounding(("whole", "1"), ("tens", "10"), ("hundreds", "100"), ("thousands", "1000")),
        ),
        Chapter(
            "decimals",
            _("To one or two decimals"),
            _rounding(("tenths", "0.1"), ("hundredths", "0.01")),
        ),
        Chapter(
            "estimating",
            _("Estimating"),
            {
                0: [_estimate("whole", 1, "+"), _estimate("tens", 10, "+")],
                1: [
                    _estimate("whole", 1, "-"),
                    _estimate("tens", 10, "-"),
                    _estimate("hundreds", 100, "+"),
                ],
                2: [_estimate("whole", 1, "*"), _estimate("hundreds", 100, "-")],
                3: [
                    _estimate("tens", 10, "*"),
                    _estimate("whole", 1, "/"),
                    _estimate("tens", 10, "/"),
                ],
            },
        ),
    ),
)
