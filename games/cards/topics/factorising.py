from functools import partial

from games.cards.topics.topic import Chapter, Pattern, Topic
from games.messages import gettext_noop as _

# What is left when the factor is taken out. As a value, 3(x+2) would have only one exercise.
_ANSWERS = """x+1 x-1 x+2 x-2 x+3 x-3 x+4 x-4 x+5 x-5 x+6 x-6 2x+1 2x-1 2x+3 2x-3 2x+5 2x-5
    3x+1 3x-1 3x+2 3x-2 3x+4 3x-4 4x+1 4x-1 4x+3 4x-3 2 3 4 5 6 x 2x 3x"""

_Pattern = partial(
    Pattern,
    a=range(1, 5),
    b=[n for n in range(-6, 7) if n],
    k=range(2, 11),
    h=range(2, 6),
    ka=lambda k, a: k * a,
    kb=lambda k, b: k * b,
    ha=lambda h, a: h * a,
    hb=lambda h, b: h * b,
    aa=lambda a: a * a,
    bb=lambda b: b * b,
    ab2=lambda a, b: 2 * a * b,
)
_Factored = partial(_Pattern, answer="{a}x+{b}")

TOPIC = Topic(
    id="factorising",
    title=_("Factorising and cancelling"),
    years=(9, 10),
    area="algebra",
    samples=("[factor-out 6x+9 3]", "(x^2+4x)/x", "(x^2-9)/(x+3)"),
    answers=_ANSWERS.split(),
    values=36,
    chapters=(
        Chapter(
            "factoring-out",
            _("Factoring out"),
            {
                0: [_Factored("[factor-out {ka}x+{kb} {k}]", k=(2, 3, 4, 5, 10))],
                1: [
                    _Factored("[factor-out {ka}x+{kb} {k}]", k=range(6, 10)),
                    _Factored("[factor-out {a}x^2+{b}x x]"),
                ],
                2: [_Factored("[factor-out {ha}x^2+{hb}x {h}x]", "[factor-out {ha}xy+{hb}y {h}y]")],
                3: [
                    _Factored(
                        "[factor-out {ha}x^3+{hb}x^2 {h}x^2]", "[factor-out {ha}x^2y+{hb}xy {h}xy]"
                    )
                ],
            },
        ),
        Chapter(
            "number",
            _("A number as the common factor"),
            {
                0: [_Pattern("({ka}x+{kb})/{k}", "{ka}x/{k}", "{ka}x/({a}x)")],
                1: [
                    _Pattern("({kb}+{ka}x)/{k}", where=lambda b: b > 0),
                    _Pattern("({ka}x+{kb})/{k}", k=(11, 12, 15, 20)),
                    _Pattern("({ha}x+{hb})/({a}x+{b})"),
                ],
                2: [_Pattern("({ka}x+{kb})/({a}x+{b})", "({ha}x^2+{hb}x)/({a}x+{b})")],
            },
        ),
        Chapter(
            "letter",
            _("x as the common factor"),
            {
                0: [_Pattern("({a}x^2+{b}x)/x", "{ka}x^2/({k}x)")],
                1: [
                    _Pattern("({ka}x^2+{kb}x)/({k}x)", "({a}x^2+{b}x)/({a}x+{b})"),
                    _Pattern("({b}x+{a}x^2)/x", where=lambda b: b > 0),
                ],
                2: [
                    _Pattern("({a}x^3+{b}x^2)/x^2", "({ha}x^3+{hb}x^2)/({h}x^2)"),
                    _Pattern("({a}xy+{b}y)/y", "({ha}xy+{hb}y)/({h}y)"),
                ],
                3: [
                    _Pattern("({ha}x^2y+{hb}xy)/({h}xy)", "({a}x^2y+{b}xy)/(xy)"),
                    _Pattern(
                        "({hka}x^2+{hkb}x)/({ha}x+{hb})",
                        k=(1, 2, 3),
                        hka=lambda ha, k: ha * k,
                        hkb=lambda hb, k: hb * k,
                    ),
                    _Pattern(
                        "({hka}x+{hkb})/({ha}x+{hb})",
                        k=range(2, 7),
                        hka=lambda ha, k: ha * k,
                        hkb=lambda hb, k: hb * k,
                    ),
                ],
            },
        ),
        Chapter(
            "square-rules",
            _("The square and conjugate rules"),
            {
                2: [
                    _Pattern("({aa}x^2-{bb})/({a}x-{b})", "({aa}x^2+{ab2}x+{bb})/({a}x+{b})"),
                    _Pattern("({a}x+{b})^2/({a}x+{b})"),
                ],
                3: [
                    _Pattern(
                        "({haa}x^2-{hbb})/({ha}x-{hb})",
                        "({aa}x^3-{bb}x)/({a}x^2-{b}x)",
                        "({haa}x^2+{hab2}x+{hbb})/({ha}x+{hb})",
                        h=(2, 3),
                        where=lambda h, aa, bb: h * max(aa, bb) <= 50 and h * aa * bb <= 75,
                        haa=lambda h, aa: h * aa,
                        hbb=lambda h, bb: h * bb,
                        hab2=lambda h, ab2: h * ab2,
                    )
                ],
            },
        ),
    ),
)
