"""One line as a graph, a table, a sentence and a formula."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from games.cards.topics.topic import Chapter, Pattern, Topic
from games.kinds import EQUATIONS
from games.kinds.faces.data import line_text, written
from games.messages import gettext_noop as _

_HALF = Fraction(1, 2)


def _levels(slopes: list[Any], intercepts: list[int]) -> dict[int, list[Pattern]]:
    def y_at(x: int) -> Callable[..., str]:
        return lambda slope, m: written(slope * x + m)

    line = partial(
        Pattern,
        slope=[Fraction(slope) for slope in slopes],
        m=intercepts,
        k=lambda slope: written(slope),
        size=lambda slope: written(abs(slope)),
        minus_k=lambda slope: written(-slope),
        run=lambda slope: slope.denominator,
        back=lambda run: -run,
        far=lambda run: 2 * run,
        far_back=lambda run: -2 * run,
        y_run=lambda slope, m, run: written(slope * run + m),
        y_back=lambda slope, m, run: written(m - slope * run),
        y2=y_at(2),
        y4=y_at(4),
        y6=y_at(6),
        y_less2=y_at(-2),
        k2=lambda slope: written(2 * slope),
        k4=lambda slope: written(4 * slope),
        m2=lambda m: 2 * m,
        m4=lambda m: 4 * m,
        answer=lambda slope, m: line_text(slope, Fraction(m)),
    )
    rising = partial(line, where=lambda slope, m: slope > 0 and m >= 0)
    falling = partial(line, where=lambda slope, m: slope < 0 < m)
    with_intercept = partial(line, where=lambda m: m != 0)
    return {
        0: [
            line("[graph {k} {m}]", "[table {k} {m} 0 1 2]", "[line-slope {k} {m}]"),
            rising("[line-rises {m} {size}]"),
            falling("[line-falls {m} {size}]"),
        ],
        1: [
            line("[graph {k} {m} {back} 0]", "[table {k} {m} 0 1 2 3]", "[table {k} {m} -1 0 1]"),
            line("[line-points 0 {m} {run} {y_run}]", "[line-point {k} 0 {m}]"),
            with_intercept("y+{minus_k}x={m}"),
        ],
        2: [
            line("[graph {k} {m} {back} {run}]", "[graph {k} {m} {run} {far}]"),
            line(
                "[table {k} {m} 1 2 3]", "[table {k} {m} 0 2 4]", "[line-point {k} {run} {y_run}]"
            ),
            line("[line-points 0 {m} 4 {y4}]"),
            with_intercept("2y={k2}x+{m2}", "{k}x-y+{m}=0"),
        ],
        3: [
            line("[graph {k} {m} {far_back} {back}]", "[graph {k} {m} {back} {far}]"),
            line("[table {k} {m} 2 4 6]", "[table {k} {m} -2 2 4]", "[line-points 2 {y2} 6 {y6}]"),
            line("[line-points -2 {y_less2} 2 {y2}]", "[line-point {k} {back} {y_back}]"),
            with_intercept("4y-{k4}x={m4}", "{k2}x-2y+{m2}=0"),
        ],
    }


def _costs(*texts: str) -> list[Pattern]:
    def cost_at(x: int) -> Callable[..., int]:
        return lambda k, m: k * x + m

    costs = {f"y{x}": cost_at(x) for x in (1, 2, 3, 5)}
    gaps: dict[str, Any] = {"k": [5, 10, 15, 20], "m": [10, 25, 30, 50], **costs}
    return [Pattern(*texts, answer="y={k}x+{m}", where=lambda k, m: k != m, **gaps)]


TOPIC = Topic(
    id="linear-functions",
    title=_("Linear functions"),
    kind=EQUATIONS,
    years=(8, 9, 10),
    area="relations",
    samples=("[graph 2 1]", "[table 2 1 0 1 2]", "y-2x=1"),
    forms=6,
    chapters=(
        Chapter(
            "proportional",
            _("Lines through the origin"),
            _levels([1, 2, 3, 4, 5, -1, -2, -3, -4, _HALF, -_HALF, 3 * _HALF, -3 * _HALF], [0]),
        ),
        Chapter("rising", _("Rising lines"), _levels([1, 2, 3], [-3, -2, -1, 1, 2, 3])),
        Chapter("falling", _("Falling lines"), _levels([-1, -2, -3], [-2, -1, 1, 2, 3, 4])),
        Chapter(
            "halves",
            _("Slopes that are not whole"),
            _levels([_HALF, -_HALF, 3 * _HALF, -3 * _HALF], [-2, -1, 1, 2]),
        ),
        Chapter(
            "costs",
            _("A fixed and a running cost"),
            {
                0: _costs("[line-rises {m} {k}]", "[table {k} {m} 0 1 2]", "[line-slope {k} {m}]"),
                1: _costs("[line-cost {m} {k}]", "[line-points 0 {m} 1 {y1}]", "y-{k}x={m}"),
                2: _costs(
                    "[table {k} {m} 1 2 3]", "[table {k} {m} 0 2 4]", "[line-point {k} 2 {y2}]"
                ),
                3: _costs(
                    "[table {k} {m} 2 4 6]",
                    "[table {k} {m} 1 3 4]",
                    "[line-points 3 {y3} 5 {y5}]",
                ),
            },
        ),
    ),
)
