"""What the phrases on cards mean, written a second time for the oracles."""

import re
from decimal import ROUND_HALF_UP, Decimal

from games.kinds.faces import maths_of
from tests.games.cards.worked_out import WAYS, worked_out

# Each gap is put in brackets.
_MEANINGS = {
    "sum": "{0}+{1}",
    "difference": "{0}-{1}",
    "product": "{0}*{1}",
    "quotient": "{0}/{1}",
    "more-than": "{1}+{0}",
    "less-than": "{1}-{0}",
    "times": "{0}*{1}",
    "double": "{0}+{0}",
    "half": "0.5*{0}",
    "times-sum": "{0}*{1}+{0}*{2}",
    "times-difference": "{0}*{1}-{0}*{2}",
    "factor-out": "{0}/{1}",
    "percent-of": "{1}/100*{0}",
    "share": "{0}/{1}",
    "whole": "{1}/{0}*100",
    "rise": "{0}+{0}*{1}/100",
    "fall": "{0}-{0}*{1}/100",
    "before-rise": "{0}/(100+{1})*100",
    "before-fall": "{0}/(100-{1})*100",
    "factor-rise": "(100+{0})/100",
    "factor-fall": "(100-{0})/100",
    "factor-rise-rise": "(100+{0})*(100+{1})/10000",
    "factor-rise-fall": "(100+{0})*(100-{1})/10000",
    "factor-fall-fall": "(100-{0})*(100-{1})/10000",
    "factor": "{1}/{0}",
    "change": "{1}/{0}-1",
    "change-down": "1-{1}/{0}",
    "thousand": "{0}*1000",
    "million": "{0}*1000000",
    "kilo": "{0}*1000",
    "mega": "{0}*1000000",
    "centi": "{0}/100",
    "milli": "{0}/1000",
    "micro": "{0}/1000000",
}
_PLACES = {"thousands": 3, "hundreds": 2, "tens": 1, "whole": 0, "tenths": -1, "hundredths": -2}


def meaning_of(text):
    """A drawing is checked against its data by the faces' own tests."""
    design, *data = text.strip("[]").split()
    verb, _, place = design.partition("-")
    if design in WAYS:
        return worked_out(design, data)
    if design in _MEANINGS:
        return _MEANINGS[design].format(*(f"({part})" for part in data))
    if verb == "value":
        numbers = dict(zip("xy", data[1:], strict=False))
        return re.sub("[xy]", lambda letter: f"({numbers[letter[0]]})", data[0])
    if verb in ("round", "estimate"):
        unit = Decimal(f"1E{_PLACES[place]}")
        return re.sub(
            r"[\d.]+", lambda n: f"{Decimal(n[0]).quantize(unit, ROUND_HALF_UP):f}", data[0]
        )
    return maths_of(text)
