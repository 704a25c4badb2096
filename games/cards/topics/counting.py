from collections.abc import Iterable
from math import comb, factorial, perm

from games.cards.topics.topic import Chapter, Pattern, Topic
from games.messages import gettext_noop as _

_ANSWERS = "6 8 10 12 15 16 18 20 21 24 27 28 30 32 36 40 42 45 48 56 60 64 66 72 90 120"
_IN_ORDER = ("[medals {a}]", "[home-and-away {a}]")
_IN_ANY_ORDER = ("[handshakes {a}]", "[matches {a}]", "[pairs {a}]")


def _two_steps(*texts: str, first: Iterable[int], second: Iterable[int]) -> Pattern:
    return Pattern(*texts, a=first, b=second, answer=lambda a, b: a * b)


def _meals(courses: Iterable[int]) -> Pattern:
    return Pattern(
        "[meals {a} {b} {c}]",
        a=range(2, 6),
        b=courses,
        c=range(2, 6),
        answer=lambda a, b, c: a * b * c,
    )


TOPIC = Topic(
    id="counting",
    title=_("Combinatorics"),
    years=(8, 9),
    area="statistics",
    samples=("[outfits 4 3]", "[queue 4]", "[handshakes 6]"),
    answers=_ANSWERS.split(),
    values=28,
    fewest_forms=5,
    chapters=(
        Chapter(
            "multiplying",
            _("One choice after another"),
            {
                0: [
                    _two_steps(
                        "[outfits {a} {b}]",
                        "[ice-creams {a} {b}]",
                        first=range(2, 13),
                        second=range(2, 8),
                    )
                ],
                1: [
                    _two_steps("[routes {a} {b}]", first=range(2, 10), second=range(2, 10)),
                    _meals([2, 3]),
                ],
                2: [_meals(range(4, 11))],
                3: [
                    Pattern(
                        "[codes {a} {b}]", a=range(2, 7), b=range(2, 10), answer=lambda a, b: b**a
                    )
                ],
            },
        ),
        Chapter(
            "choosing",
            _("Orders and pairs"),
            {
                1: [
                    Pattern(
                        "[queue {a}]", "[shelf {a}]", a=range(3, 6), answer=lambda a: factorial(a)
                    )
                ],
                2: [
                    Pattern(*_IN_ORDER, a=range(3, 16), answer=lambda a: perm(a, 2)),
                    Pattern("[two-digits {a}]", a=range(3, 10), answer=lambda a: perm(a, 2)),
                ],
                3: [
                    Pattern(*_IN_ANY_ORDER, a=range(4, 22), answer=lambda a: comb(a, 2)),
                    Pattern("[three-medals {a}]", a=range(3, 8), answer=lambda a: perm(a, 3)),
                    Pattern(
                        "[two-and-one {a} {b}]",
                        a=range(3, 8),
                        b=range(2, 7),
                        answer=lambda a, b: comb(a, 2) * b,
                    ),
                ],
            },
        ),
    ),
)
