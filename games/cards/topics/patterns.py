"""A later number in a pattern that rises or falls by equal steps."""

from collections.abc import Iterable

from games.cards.topics.topic import Chapter, Pattern, Topic
from games.messages import gettext_noop as _


def _terms(firsts: Iterable[int], steps: Iterable[int], places: Iterable[int]) -> list[Pattern]:
    return [
        Pattern(
            "[pattern-term {first} {step} {place}]",
            first=firsts,
            step=steps,
            place=places,
            answer=lambda first, step, place: first + step * (place - 1),
        )
    ]


TOPIC = Topic(
    id="patterns",
    title=_("Number patterns"),
    years=(7, 8, 9),
    area="algebra",
    samples=("[pattern-term 4 3 6]", "[pattern-term 2 5 10]", "[pattern-term 40 -3 8]"),
    forms=4,
    chapters=(
        Chapter(
            "rising",
            _("Patterns that rise"),
            {
                0: _terms(range(1, 31), range(2, 6), [5, 6]),
                1: _terms(range(1, 21), range(2, 7), [7, 8, 10]),
                2: _terms(range(-9, 10), range(2, 8), [9, 11, 12, 15]),
                3: _terms(range(-30, 0), range(2, 7), [15, 20, 21, 25, 30]),
            },
        ),
        Chapter(
            "falling",
            _("Patterns that fall"),
            {
                0: _terms(range(10, 51), [-1, -2, -5], [5, 6]),
                1: _terms(range(20, 71), [-2, -3, -4, -5], [7, 8, 10]),
                2: _terms(range(30, 100), [-3, -4, -6, -7], [9, 11, 12]),
                3: _terms(range(40, 100), [-2, -3, -4, -6], [15, 20, 21, 25]),
            },
        ),
    ),
)
