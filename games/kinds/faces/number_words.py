"""The phrases for prefixes and for estimating."""

import math
import re
from fractions import Fraction
from functools import partial

from games.algebra.explaining import Rule
from games.kinds.faces import mistakes as m
from games.kinds.faces.data import written
from games.kinds.faces.face import Design
from games.kinds.faces.phrase import phrase
from games.messages import gettext_noop as _

_PREFIX = Rule("prefix-as-power", _("Write the prefix as a power of ten"), "scientific-notation")
_WORD = Rule("word-as-power", _("Write the word as a power of ten"), "scientific-notation")
_ESTIMATE = Rule("round-each", _("Round each number first"), "rounding")
_WATTS, _METRES = "w|watts?", "m|meter|metres?"


def _estimating(design_id: str, sentence: str, example: str, unit: int) -> Design:
    """The sentence says how to round, so that only one estimate is right."""

    def each_rounded(text: str, *, up_from: Fraction = Fraction(1, 2)) -> str:
        def rounded(number: re.Match[str]) -> str:
            return written(math.floor(Fraction(number[0]) / unit + 1 - up_from) * unit)

        return re.sub(r"[0-9]+(\.[0-9]+)?", rounded, text)

    cut_off = {m.CUT_OFF: partial(each_rounded, up_from=Fraction(1))}
    return phrase(design_id, sentence, example, _ESTIMATE, each_rounded, cut_off)


DESIGNS = (
    phrase("thousand", _("%(a)s thousand"), "40", _WORD, "{a}*10^3"),
    phrase("million", _("%(a)s million"), "4", _WORD, "{a}*10^6"),
    phrase("kilo", _("%(a)s\u00a0kW in watts"), "40", _PREFIX, "{a}*10^3", unit=_WATTS),
    phrase("mega", _("%(a)s\u00a0MW in watts"), "4", _PREFIX, "{a}*10^6", unit=_WATTS),
    phrase("centi", _("%(a)s\u00a0cm in metres"), "4", _PREFIX, "{a}*10^(-2)", unit=_METRES),
    phrase("milli", _("%(a)s\u00a0mg in grams"), "4", _PREFIX, "{a}*10^(-3)", unit="g|grams?"),
    phrase("micro", _("%(a)s\u00a0µm in metres"), "400", _PREFIX, "{a}*10^(-6)", unit=_METRES),
    _estimating("estimate-whole", _("Round to whole numbers first: %(a)s"), "3.9*5.1", 1),
    _estimating("estimate-tens", _("Round to tens first: %(a)s"), "19*31", 10),
    _estimating("estimate-hundreds", _("Round to hundreds first: %(a)s"), "390+210", 100),
)
