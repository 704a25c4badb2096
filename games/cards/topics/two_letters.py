from functools import partial

from games.cards.topics.topic import TWO_BRACKETS, Chapter, Pattern, Topic
from games.messages import gettext_noop as _

_ANSWERS = """x+y x-y 2x+y 2x-y x+2y x-2y 2x+2y 2x-2y 3x+y 3x-y 3x+2y 3x-2y 4x+2y 4x-2y 2x+4y 2x-4y
    3x+6y 3x-6y 6x+3y 6x-3y 5x+3y 5x-3y 2xy 3xy 4xy 6xy 8xy 12xy 2x 3x 4x y 2y 3y
    1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 18 20 -1 -2 -3 -4"""

_Pattern = partial(
    Pattern, a=range(2, 6), b=range(1, 5), j=range(1, 6), k=range(1, 9), n=range(1, 7)
)

TOPIC = Topic(
    id="two-letters",
    title=_("Two letters, and the value of an expression"),
    years=(8, 9),
    area="algebra",
    samples=("2x+y+3x", "3(x-2y)", "[value-of 3x+2 4]"),
    answers=_ANSWERS.split(),
    values=34,
    room=TWO_BRACKETS,
    chapters=(
        Chapter(
            "like-terms",
            _("Collecting like terms"),
            {
                0: [
                    _Pattern("{j}x+{b}x±{n}y", "{k}x-{b}x±{n}y", "{n}x+{j}y+{b}y", "{n}x+{k}y-{b}y")
                ],
                1: [_Pattern("{j}x±{n}y+{b}x", "{k}x±{n}y-{b}x", "{j}y+{n}x±{k}y")],
                2: [_Pattern("{k}x±{j}y±{b}x±{n}y", "{j}y+{k}x±{n}y-{b}x")],
                3: [_Pattern("{j}y-{b}x±{n}y+{k}x", "-{j}x±{b}y+{k}x-{n}y")],
            },
        ),
        Chapter(
            "brackets",
            _("Brackets"),
            {
                0: [_Pattern("{a}({b}x±{j}y)", "{a}({j}y+{b}x)")],
                1: [_Pattern("{a}(x±y)±{j}x", "{a}(x±y)±{k}y", "{k}x-({b}x±{n}y)")],
                2: [_Pattern("{a}(x±{b}y)±{j}x", "{a}({b}x±y)±{k}y", "{j}y-({k}y-{n}x)")],
                3: [
                    _Pattern("{k}x-{a}(x±{b}y)", "{k}y-{a}({b}y-x)", "{k}x±y-(x±{j}y)"),
                    _Pattern("{a}(x±y)-(x±y)", "{a}(x±y)+{h}(x±y)", h=(2, 3)),
                ],
            },
        ),
        Chapter(
            "multiplying",
            _("Multiplying and dividing"),
            {
                0: [
                    _Pattern(
                        "{j}x*{b}y", "{j}y*{b}x", "{j}xy+{k}xy", "{a}*{b}x", "{k}xy/y", "{k}xy/x"
                    )
                ],
                1: [
                    _Pattern(
                        "{p}xy/{a}",
                        "{p}xy/({a}y)",
                        "{p}xy/({a}x)",
                        "{a}x*y*{j}",
                        p=lambda a, k: a * k,
                    )
                ],
                2: [
                    _Pattern(
                        "{j}x*{a}y±{k}xy",
                        "({p}x±{q}y)/{a}",
                        p=lambda a, n: a * n,
                        q=lambda a, k: a * k,
                    ),
                    _Pattern("{p}x^2y/({a}xy)", "{p}xy^2/({a}xy)", p=lambda a, k: a * k),
                ],
                3: [
                    _Pattern(
                        "{p}x^2y/({a}x)",
                        "({n}x^2±{k}xy)/x",
                        "({n}xy±{k}y^2)/y",
                        p=lambda a, k: a * k,
                    ),
                    _Pattern("{a}x*{j}y-{b}y*{n}x", "({j}x*{n}y)/({a}y)", "({j}x*{n}y)/({a}x)"),
                ],
            },
        ),
        Chapter(
            "substituting",
            _("The value of an expression"),
            {
                0: [
                    _Pattern(
                        "[value-of x±{n} {k}]", "[value-of {a}x {n}]", "[value-of-two x±y {k} {n}]"
                    )
                ],
                1: [
                    _Pattern(
                        "[value-of {a}x±{n} {j}]",
                        "[value-of-two {a}x±y {j} {n}]",
                        "[value-of-two xy {a} {n}]",
                    )
                ],
                2: [
                    _Pattern("[value-of-two {a}x±{b}y {j} {n}]", "[value-of {a}(x±{b}) {j}]"),
                    _Pattern("[value-of x^2±{n} {a}]", "[value-of {a}x+{k} -{b}]"),
                ],
                3: [
                    _Pattern("[value-of-two {a}x±{b}y {j} -{n}]", "[value-of {k}-{a}x -{b}]"),
                    _Pattern("[value-of x^2±{b}x -{a}]", "[value-of-two x^2-{b}y {a} {n}]"),
                ],
            },
        ),
    ),
)
