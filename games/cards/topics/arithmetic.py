from functools import partial

from games.cards.topics.topic import Chapter, Pattern, Topic
from games.messages import gettext_noop as _

_SMALL = [2, 3, 4, 5, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 24, 26, 28, 30, 32, 36, 40, 42, 48, 60]
_ROUND = [70, 80, 90, 120, 130, 140, 150, 160, 170, 180, 240, 300, 600, 700, 900, 1200]

_Pattern = partial(
    Pattern,
    a=range(2, 10),
    b=range(2, 10),
    c=range(2, 7),
    k=range(2, 13),
    m=[*range(10, 41), 45, 50, 60],
    p=lambda a, c: a * c,
    # Two that make a round number.
    total=(20, 30, 40, 50, 100),
    part=[n for n in range(3, 80) if n % 5],
    rest=lambda total, part: total - part,
)


def _is_split(total: int, part: int) -> bool:
    return part < total


TOPIC = Topic(
    id="arithmetic",
    title=_("The order and laws of arithmetic"),
    years=(7, 8),
    area="numbers",
    samples=("2+3*4", "20-12/4", "25*7*4"),
    answers=[str(number) for number in _SMALL + _ROUND],
    values=30,
    forms=12,
    chapters=(
        Chapter(
            "order",
            _("Multiplying and dividing come first"),
            {
                0: [_Pattern("{c}*{a}+{b}", "{c}*{a}-{b}", "{p}/{c}+{k}", "10*{k}+10")],
                1: [
                    _Pattern("{k}+{c}*{a}", "{m}-{c}*{a}", "{k}+{p}/{c}", "{m}-{p}/{c}"),
                ],
                2: [_Pattern("{a}*{b}±{c}*{k}", "{k}*{b}±{p}/{c}", "{m}-{c}*{a}+{b}")],
                3: [
                    _Pattern(
                        "{m}-{c}*{a}^2", "{k}+{c}*{a}^2", "{m}-{p}/{c}*{b}", "{a}^2-{c}*{k}+{b}"
                    )
                ],
            },
        ),
        Chapter(
            "brackets",
            _("Brackets come first"),
            {
                0: [_Pattern("({a}+{b})*{c}", "{c}*({a}+{b})", "({k}-{a})*{c}")],
                1: [
                    _Pattern("{m}-({a}+{k})", "{m}-({k}-{a})", where=lambda k, a: k > a),
                    _Pattern("({m}±{k})/{c}", "{k}*({m}-{a})", "{m}/({a}+{c})"),
                ],
                2: [
                    _Pattern("{m}-{c}*({k}-{a})", "{b}+{c}*({k}±{a})", where=lambda k, a: k > a),
                    _Pattern("({a}+{b})*({k}-{c})"),
                ],
                3: [
                    _Pattern("({m}-{c}*{a})/{b}", "{c}*({m}-{a}*{b})", "({k}+{a}*{b})/{c}"),
                    _Pattern("{m}-({k}-{a})^2", "{c}*({k}-{a})^2", where=lambda k, a: k > a),
                ],
            },
        ),
        Chapter(
            "laws",
            _("Choosing an easier order"),
            {
                0: [
                    _Pattern("{part}+{rest}+{t}", t=range(10, 90, 10), where=_is_split),
                    _Pattern("2*5*{n}", n=range(3, 19)),
                ],
                1: [
                    _Pattern("{part}+{t}+{rest}", t=range(10, 90, 10), where=_is_split),
                    _Pattern("2*{n}*5", "5*{n}*2", "5*{k}*4", n=range(3, 19)),
                ],
                2: [
                    _Pattern("25*{k}*4", "4*{k}*25", "50*{k}*2", "5*{k}*20", "5*{k}*6"),
                    _Pattern("{k}*{a}+{k}*{r}", r=lambda a: 10 - a),
                    _Pattern("{a}*{n}+{r}*{n}", n=range(12, 19), r=lambda a: 10 - a),
                ],
                3: [
                    _Pattern("{a}*{part}+{a}*{rest}", "{part}*{a}+{rest}*{a}", where=_is_split),
                    _Pattern("{n}*{r}-{n}*{a}", n=range(7, 19), r=lambda a: 10 + a),
                ],
            },
        ),
    ),
)
