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
    samples=("[pattern-term 4 3 6]", "[pattern-term 2 5 10]", "[pattern-term 70 -3 8]"),
    forms=4,
    chapters=(
        Chapter(
            "rising",
            _("Patterns that rise"),
            {
                0: _terms(range(1, 61), [2, 3, 4, 5, 10], [5, 6]),
                1: _terms(range(1, 26), range(3, 8), [7, 8, 10]),
                2: _terms(range(1, 16), range(3, 10), [9, 11, 12, 15]),
                3: _terms(range(-5, 13), range(2, 5), [16, 18, 20, 21, 25, 30]),
            },
        ),
        Chapter(
            "falling",
            _("Patterns that fall"),
            {
                0: _terms(range(10, 101), [-1, -2, -5, -10], [5, 6]),
                1: _terms(range(20, 101), [-2, -3, -4, -5], [7, 8, 10]),
                2: _terms(range(30, 121), [-3, -4, -6, -7], [9, 11, 12]),
                3: _terms(range(60, 151), [-2, -3, -4, -6], [15, 20, 21, 25]),
            },
        ),
    ),
)
