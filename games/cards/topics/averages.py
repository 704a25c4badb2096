from collections.abc import Callable, Sequence
from decimal import Decimal
from random import Random
from statistics import median, multimode
from typing import TypeAlias

from games.cards.topics.figures import halves
from games.cards.topics.topic import Chapter, Pattern, Topic
from games.messages import gettext_noop as _

_Values: TypeAlias = Sequence[int]

_MEASURES: dict[str, Callable[[_Values], object]] = {
    "mean": lambda values: Decimal(sum(values)) / len(values),
    "median": lambda values: median(map(Decimal, values)),
    "mode": lambda values: multimode(values)[0],
    "range": lambda values: max(values) - min(values),
}
_SEEDS = range(500)


def _is_worth_asking(measure: str, values: _Values) -> bool:
    is_varied = 2 * len(set(values)) > len(values)
    return is_varied and (measure != "mode" or len(multimode(values)) == 1)


def _lists(measure: str, count: int, low: int, high: int, shown_as: str = "") -> Pattern:
    """Each list keeps near a number of its own, so that all the answers are about as common."""

    def values(seed: int) -> _Values:
        chance = Random(f"{measure} {count} {low} {seed}")
        middle, reach = chance.randint(low, high), (high - low) // 2 + 1
        near = range(max(low, middle - reach), min(high, middle + reach) + 1)
        return chance.choices(near, k=count)

    return Pattern(
        f"[{shown_as}{measure} {{data}}]",
        seed=_SEEDS,
        values=values,
        data=lambda values: " ".join(map(str, values)),
        where=lambda values: _is_worth_asking(measure, values) and (min(values) < 0) == (low < 0),
        answer=lambda values: _MEASURES[measure](values),
    )


def _bars(measure: str, count: int) -> Pattern:
    return _lists(measure, count, 1, 8, "bars-")


def _tables(measure: str, columns: int, total: int) -> Pattern:
    def values(seed: int) -> _Values:
        chance = Random(f"{measure} {columns} {total} {seed}")
        first = chance.randint(0, 16 if columns == 3 else 6)
        return sorted(chance.choices(range(first, first + columns), k=total))

    def is_a_table(values: _Values) -> bool:
        return len(set(values)) == columns and len(multimode(values)) == 1

    return Pattern(
        f"[frequency-{measure} {{data}}]",
        seed=_SEEDS,
        values=values,
        data=lambda values: " ".join(f"{x} {values.count(x)}" for x in sorted(set(values))),
        where=is_a_table,
        answer=lambda values: _MEASURES[measure](values),
    )


TOPIC = Topic(
    id="averages",
    title=_("Mean, median and range"),
    years=(7, 8, 9),
    area="statistics",
    samples=("[median 7 3 12 3 5]", "[bars-mean 3 7 2 4]", "[frequency-mode 1 4 2 3 3 2]"),
    answers=[*map(str, range(2, 19)), *map(str, halves(range(1, 13)))],
    values=29,
    chapters=(
        Chapter(
            "mean",
            _("The mean"),
            {
                0: [_lists("mean", 3, 1, 15)],
                1: [_lists("mean", 4, 1, 16), _lists("mean", 5, 1, 12)],
                2: [_lists("mean", 5, 0, 25), _lists("mean", 6, 0, 15)],
                3: [_lists("mean", 4, -6, 20), _lists("mean", 6, -5, 20)],
            },
        ),
        Chapter(
            "median",
            _("The median"),
            {
                0: [_lists("median", 3, 1, 20)],
                1: [_lists("median", 5, 1, 20)],
                2: [_lists("median", 7, 0, 20), _lists("median", 4, 0, 20)],
                3: [_lists("median", 6, -4, 22), _lists("median", 8, 0, 20)],
            },
        ),
        Chapter(
            "mode-range",
            _("The mode and the range"),
            {
                0: [_lists("mode", 4, 1, 18), _lists("range", 3, 1, 20)],
                1: [_lists("mode", 6, 1, 18), _lists("range", 5, 1, 25)],
                2: [_lists("mode", 8, 1, 18), _lists("range", 6, 10, 35)],
                3: [_lists("range", 5, -12, 10)],
            },
        ),
        Chapter(
            "diagrams",
            _("Bar diagrams"),
            {
                0: [_bars("range", 3), _bars("median", 3)],
                1: [_bars("range", 5), _bars("mean", 3)],
                2: [_bars("median", 5), _bars("mean", 4)],
                3: [_bars("median", 6), _bars("mean", 6)],
            },
        ),
        Chapter(
            "tables",
            _("Frequency tables"),
            {
                0: [_tables("mode", 3, 10)],
                1: [_tables("mode", 4, 20), _tables("median", 3, 7)],
                2: [_tables("median", 4, 11), _tables("median", 3, 10)],
                3: [_tables("mean", 4, 10), _tables("mean", 4, 8), _tables("median", 4, 20)],
            },
        ),
    ),
)
