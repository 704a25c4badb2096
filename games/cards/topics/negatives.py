from functools import partial

from games.cards.topics.topic import Chapter, Pattern, Topic
from games.messages import gettext_noop as _

# With both signs, so that a wrong sign gives another value.
_SIZES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 15, 16, 18, 20, 24)

_Pattern = partial(
    Pattern,
    a=range(2, 10),
    b=range(2, 10),
    h=range(2, 6),
    k=range(1, 13),
    m=range(1, 16),
    n=range(1, 26),
    p=lambda a, k: a * k,
)

TOPIC = Topic(
    id="negatives",
    title=_("Negative numbers and the order of operations"),
    years=(7, 8, 9),
    area="numbers",
    samples=("3-8", "5-(-2)", "(-3)*(-4)"),
    answers=[f"{sign}{size}" for size in _SIZES for sign in ("-", "")],
    values=34,
    forms=12,
    chapters=(
        Chapter(
            "adding",
            _("Adding and subtracting"),
            {
                0: [
                    _Pattern("{k}-{n}", where=lambda k, n: k < n),
                    _Pattern("-{k}+{n}", "-{k}-{m}", "{n}+(-{a})"),
                ],
                1: [_Pattern("{m}+(-{n})", "{m}-(-{k})", "-{n}-(-{m})", "-{m}+(-{k})")],
                2: [
                    _Pattern("{k}-{n}±{a}", where=lambda k, n: k < n),
                    _Pattern("-{m}±{k}-(-{a})", "{k}-(-{a})-{n}"),
                    _Pattern("{m}-({a}-{k})", where=lambda a, k: a < k),
                ],
                3: [
                    _Pattern("-{m}-({a}-{k})", "{k}-(-{a})+(-{n})"),
                    _Pattern("({a}-{m})-({b}-{k})", where=lambda b, k: b < k),
                ],
            },
        ),
        Chapter(
            "multiplying",
            _("Multiplying and dividing"),
            {
                0: [_Pattern("{h}*(-{k})", "(-{k})*{h}", "(-{p})/{a}", "(-{h})*(-{k})")],
                1: [_Pattern("(-{a})*(-{b})", "{p}/(-{a})", "(-{p})/(-{a})", "(-{a})*{b}")],
                2: [
                    _Pattern("(-{h})*{a}*(-{b})", "(-{h})*(-{a})*(-{b})"),
                    _Pattern(
                        "((-{a})*{k})/{h}",
                        "({a}*(-{k}))/(-{h})",
                        where=lambda a, k, h: h not in (a, k),
                    ),
                ],
                3: [
                    _Pattern("((-{a})*(-{k}))/(-{h})", "({a}-{n})/(-{h})", "({k}-{m})*(-{h})"),
                    _Pattern("(-{p})/({h}-{b})", where=lambda h, b, p: h < b and p <= 72),
                ],
            },
        ),
        Chapter(
            "order",
            _("The order of operations"),
            {
                1: [
                    _Pattern("-{m}+{h}*{a}"),
                    _Pattern("{k}-{h}*{a}", where=lambda k, h, a: k < h * a),
                    _Pattern("{h}*{a}-{n}", where=lambda h, a, n: h * a < n),
                    _Pattern("{h}*({a}-{k})", where=lambda a, k: a < k),
                ],
                2: [
                    _Pattern(
                        "±{m}+{h}*(-{a})", "{k}-{h}*(-{a})", "(-{h})*(-{a})-{n}", "{m}+{p}/(-{a})"
                    )
                ],
                3: [
                    _Pattern("±{m}-{h}*({a}-{k})", "{h}*(-{a})-{b}*(-{k})"),
                    _Pattern("(-{h})*({a}-{k})±{m}", "-{m}-(-{p})/{a}"),
                ],
            },
        ),
        Chapter(
            "powers",
            _("Powers of negative numbers"),
            {
                1: [_Pattern("(-{h})^2", "-{h}^2", "(-2)^{h}", "(-{h})^2±{n}")],
                2: [_Pattern("-{h}^2±{n}", "{n}-(-{h})^2", "(-2)^3±{n}", "({a}-{k})^2")],
                3: [
                    _Pattern(
                        "{n}-{h}*(-2)^2", "(-{h})^2-{a}*{b}", "(-2)^3-{h}*(-{a})", "{n}-({a}-{k})^2"
                    )
                ],
            },
        ),
    ),
)
