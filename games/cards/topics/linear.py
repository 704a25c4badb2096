from functools import partial

from games.cards.topics.topic import TWO_BRACKETS, Chapter, Pattern, Topic
from games.messages import gettext_noop as _

# Most come with both signs, so that a wrong sign gives another value.
_ANSWERS = """x 2x 3x 4x 5x 6x 7x 8x x+2 x-2 2x+2 2x-2 3x+2 3x-2 4x+2 4x-2 5x+2 5x-2 x+4 x-4
    2x+4 2x-4 3x+4 3x-4 7x+4 7x-4 2x+6 2x-6 3x+6 3x-6 4x+6 4x-6 6x+3 6x-3 4x+8 4x-8 5x+10 5x-10
    3x+12 3x-12 5x+1 5x-1 4-x 6-2x"""

_Pattern = partial(
    Pattern,
    a=range(2, 7),
    b=range(2, 5),
    k=range(1, 10),
    j=range(1, 6),
    m=range(1, 11),
    n=range(1, 9),
)
_Divided = partial(_Pattern, p=lambda a, j: a * j, q=lambda a, m: a * m)

TOPIC = Topic(
    id="linear",
    title=_("Linear expressions"),
    years=(7, 8, 9),
    area="algebra",
    samples=("3x+2x", "4(x+2)-x", "9x-(2x+4)"),
    answers=_ANSWERS.split(),
    values=44,
    room=TWO_BRACKETS,
    chapters=(
        Chapter(
            "like-terms",
            _("Collecting like terms"),
            {
                0: [
                    _Pattern("{n}x+{j}x", "{m}x-{j}x", "{j}x+{a}x±{m}", "{k}x-{j}x±{m}"),
                    _Pattern("{m}+{j}x+{n}x", "{m}+{k}x-{j}x", "{k}x+{j}+{n}"),
                ],
                1: [_Pattern("{j}x±{m}+{a}x", "{k}x±{m}-{j}x", "{n}+{k}x±{m}", "{k}x±{j}x±{a}x")],
                2: [
                    _Pattern("{k}x±{n}±{j}x±{k2}", "{n}+{k}x±{m}±{j}x", k2=range(1, 10)),
                    _Pattern("{k}x-{j}x+{a}x-{b}x", "{j}x-{n}x+{m}x"),
                ],
                3: [
                    _Pattern("{m}-{j}x±{n}+{k}x", "-{j}x±{n}+{k}x-{m}"),
                    _Pattern("{a}*{b}x±{m}-{k}x", "{j}x±{m}+{b}*{a}x", "-{j}x+{k}x-{b}x+{n}x"),
                ],
            },
        ),
        Chapter(
            "brackets",
            _("Multiplying into a bracket"),
            {
                0: [_Pattern("{a}({j}x±{n})", "{a}({n}±{j}x)", "{a}*{j}x")],
                1: [_Pattern("{a}(x±{n})±{j}x", "{a}(x±{j})±{m}", "{j}x+{a}(x±{n})")],
                2: [
                    _Pattern("{b}({a}x±{j})-{k}x", "{b}({a}x±{j})±{m}", "{m}+{b}({j}x-{n})"),
                    _Pattern("{k}x+{b}({j}-x)", "({a}x±{j})+(x±{n})"),
                ],
                3: [
                    _Pattern("{b}(x±{j})+{k}x±{n}", "{k}x±{n}+{b}({j}-x)"),
                    _Pattern("{b}(x±{j})+{h}(x±{n})", "{a}(x±{j})+{h}({n}-x)", h=range(2, 5)),
                ],
            },
        ),
        Chapter(
            "minus-bracket",
            _("A minus before a bracket"),
            {
                1: [
                    _Pattern(
                        "{m}x-({j}x±{q})",
                        "{k}x-({q}-{j}x)",
                        "{m}-({j}x±{n})",
                        "{q}x-({a}x+{j}x)",
                        q=range(1, 13),
                    )
                ],
                2: [
                    _Pattern(
                        "{k}x±{n}-({j}x±{m})",
                        "{k}x±{n}-({m}-{j}x)",
                        "{m}-({n}-{k}x)",
                        "({k}x±{j})-(x±{n})",
                    )
                ],
                3: [
                    _Pattern("{m}x-{a}(x±{j})", "{m}-{a}({j}-x)", "{k}x-{b}({j}-{a}x)"),
                    _Pattern("{k}x±{n}-{b}(x±{j})", "{a}(x±{j})-{b}(x±{n})", "{a}(x±{j})-(x±{n})"),
                ],
            },
        ),
        Chapter(
            "dividing",
            _("Dividing an expression"),
            {
                0: [_Pattern("{p}x/{a}", p=lambda a, n: a * n)],
                1: [_Divided("({p}x±{q})/{a}", "({q}-{p}x)/{a}")],
                2: [
                    _Divided(
                        "{p}x/{a}+{j2}x±{m}",
                        "{p}x/{a}+{j2}x",
                        "({p}x±{q})/{a}+{j2}x",
                        j2=range(1, 6),
                    )
                ],
                3: [_Divided("{k}x-({p}x±{q})/{a}", "({p}x±{q})/{a}-{k}", "{k}x-{p}x/{a}")],
            },
        ),
    ),
)
