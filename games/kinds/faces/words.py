"""The phrases. A further one is one line here, and its translations."""

import math
import re
from dataclasses import replace
from fractions import Fraction
from functools import partial

from games.algebra.explaining import Rule
from games.kinds.faces import mistakes as m
from games.kinds.faces.data import WrongData, numbers, written
from games.kinds.faces.face import Design, Face
from games.kinds.faces.phrase import phrase
from games.messages import gettext_noop as _

_WORDS = Rule("words-as-maths", _("Write the words as maths"), "words-to-maths")
_PUT_IN = Rule("put-in-value", _("Put in the number for the letter"), "substituting")
_ROUND = Rule("round-off", _("Look at the next digit, and round"), "rounding")
_PERCENT_OF = Rule("percent-of-whole", _("Multiply the share by the whole"), "percent")
_FRACTION_OF = Rule("fraction-of-whole", _PERCENT_OF.name, "multiplying-fractions")
_SHARE = Rule("part-by-whole", _("Divide the part by the whole"), "percent")
_WHOLE = Rule("part-by-share", _("Divide the part by its share"), "percent")
_FACTOR = Rule("change-factor", _("Start from the whole, and find the factor"), "percent-change")
_CHANGE = Rule("change-by-old", _("Divide the change by the old value"), "percent-change")
_FACTOR_OUT = Rule("divide-by-factor", _("Divide each term by the factor"), "cancelling")
SCALE = Rule("use-scale", _("Use the scale as a factor"), "scale")

_LETTER = re.compile(r"sqrt|(?P<before>(?<=[0-9a-z)]))?(?P<letter>[a-z])(?P<after>(?=\(|sqrt))?")


def _put_in(letters: str, expression: str, *values: str, times: str = "*") -> str:
    numbers(values, len(letters))
    given = dict(zip(letters, values, strict=True))

    def value(found: re.Match[str]) -> str:
        if not found["letter"]:
            return found[0]
        if (number := given.get(found["letter"])) is None:
            raise WrongData
        shown = f"({number})" if re.search("[-/]", number) else number
        return times * (found["before"] is not None) + shown + "*" * (found["after"] is not None)

    return _LETTER.sub(value, expression)


def _value_of(design_id: str, sentence: str, example: str, letters: str) -> Design:
    joined = {m.DIGITS_JOINED: partial(_put_in, letters, times="")}
    return phrase(design_id, sentence, example, _PUT_IN, partial(_put_in, letters), joined)


def _rounding(design_id: str, sentence: str, example: str, unit: str) -> Design:
    def rounded(text: str, *, wrongly: bool = False) -> str:
        [number] = numbers([text], 1)
        units = abs(number) / Fraction(unit)
        goes_up = (units % 1 >= Fraction(1, 2)) != wrongly
        size = (math.ceil(units) if goes_up else math.floor(units)) * Fraction(unit)
        return written(size if number > 0 else -size)

    wrong = {m.CUT_OFF: partial(rounded, wrongly=True)}
    return phrase(design_id, sentence, example, _ROUND, rounded, wrong)


def _factoring_out() -> Design:
    sentence = _("In %(e)s, factor out %(a)s. What is in the bracket?")
    design = phrase("factor-out", sentence, "6x+9 3", _FACTOR_OUT, "{e}/{a}")

    def read(data: list[str]) -> Face:
        return replace(design.read(data), factor=data[1])

    return design._replace(read=read)


# fmt: off
DESIGNS = (
    phrase("sum", _("The sum of %(a)s and %(b)s"), "x 3", _WORDS, "{a}+{b}",
           {m.WORD_OPERATION: "{a}*{b}"}),
    phrase("difference", _("The difference between %(a)s and %(b)s"), "x 3", _WORDS, "{a}-{b}",
           {m.WORD_ORDER: "{b}-{a}", m.WORD_OPERATION: "{a}/{b}"}),
    phrase("product", _("The product of %(a)s and %(b)s"), "3 x", _WORDS, "{a}*{b}",
           {m.WORD_OPERATION: "{a}+{b}"}),
    phrase("quotient", _("The quotient of %(a)s and %(b)s"), "x 3", _WORDS, "{a}/{b}",
           {m.WORD_ORDER: "{b}/{a}", m.WORD_OPERATION: "{a}-{b}"}),
    phrase("more-than", _("%(a)s more than %(b)s"), "3 x", _WORDS, "{b}+{a}",
           {m.WORD_OPERATION: "{a}*{b}"}),
    phrase("less-than", _("%(a)s less than %(b)s"), "3 x", _WORDS, "{b}-{a}",
           {m.WORD_ORDER: "{a}-{b}"}),
    phrase("times", _("%(a)s times as much as %(b)s"), "3 x", _WORDS, "{a}*{b}",
           {m.WORD_OPERATION: "{b}+{a}"}),
    phrase("double", _("Twice as much as %(a)s"), "x+1", _WORDS, "2*{a}",
           {m.WORD_OPERATION: "{a}+2"}),
    phrase("half", _("Half of %(a)s"), "6x", _WORDS, "{a}/2", {m.WORD_OPERATION: "2*{a}"}),
    phrase("square", _("The square of %(a)s"), "3x", _WORDS, "{a}^2", {m.WORD_OPERATION: "2*{a}"}),
    phrase("times-sum", _("%(a)s times the sum of %(b)s and %(c)s"), "3 x 2", _WORDS,
           "{a}*({b}+{c})", {m.WORD_BRACKET: "{a}*{b}+{c}"}),
    phrase("times-difference", _("%(a)s times the difference between %(b)s and %(c)s"), "3 x 2",
           _WORDS, "{a}*({b}-{c})", {m.WORD_BRACKET: "{a}*{b}-{c}", m.WORD_ORDER: "{a}*({c}-{b})"}),

    _factoring_out(),
    _value_of("value-of", _("%(e)s when x\u00a0=\u00a0%(a)s"), "3x+2 4", "x"),
    _value_of("value-of-two", _("%(e)s when x\u00a0=\u00a0%(a)s and y\u00a0=\u00a0%(b)s"),
              "2x-y 3 -4", "xy"),

    _rounding("round-thousands", _("%(a)s rounded to thousands"), "12500", "1000"),
    _rounding("round-hundreds", _("%(a)s rounded to hundreds"), "1449", "100"),
    _rounding("round-tens", _("%(a)s rounded to tens"), "346", "10"),
    _rounding("round-whole", _("%(a)s rounded to a whole number"), "3.5", "1"),
    _rounding("round-tenths", _("%(a)s rounded to one decimal"), "3.46", "0.1"),
    _rounding("round-hundredths", _("%(a)s rounded to two decimals"), "3.456", "0.01"),

    phrase("percent-of", _("%(p)s of %(a)s"), "25 80", _PERCENT_OF, "{p}*{a}"),
    phrase("fraction-of", _("%(f)s of %(a)s"), "3/4 80", _FRACTION_OF, "{f}*{a}",
           {m.WORD_OPERATION: "{a}/{f}"}),
    phrase("share", _("What share is %(a)s of %(b)s?"), "20 80", _SHARE, "{a}/{b}",
           {m.WRONG_WHOLE: "{b}/{a}"}),
    phrase("whole", _("%(p)s of a number is %(a)s. The number?"), "25 20", _WHOLE,
           "{a}/{p:decimal}", {m.WRONG_WHOLE: "{p}*{a}"}),
    phrase("rise", _("%(a)s rises by %(p)s. New value?"), "200 15", _FACTOR, "{a}*(1+{p})",
           {m.CHANGE_ALONE: "{a}*{p}", m.ADDED_NOT_SCALED: "{a}+100*{p}",
            m.SCALED_WRONG_WAY: "{a}*(1-{p})"}),
    phrase("fall", _("%(a)s falls by %(p)s. New value?"), "200 15", _FACTOR, "{a}*(1-{p})",
           {m.CHANGE_ALONE: "{a}*{p}", m.ADDED_NOT_SCALED: "{a}-100*{p}",
            m.SCALED_WRONG_WAY: "{a}*(1+{p})"}),
    phrase("before-rise", _("%(a)s after a rise of %(p)s. Old value?"), "230 15", _FACTOR,
           "{a}/(1+{p:decimal})",
           {m.WRONG_WHOLE: "{a}*(1-{p})", m.SCALED_WRONG_WAY: "{a}*(1+{p})"}),
    phrase("before-fall", _("%(a)s after a fall of %(p)s. Old value?"), "170 15", _FACTOR,
           "{a}/(1-{p:decimal})",
           {m.WRONG_WHOLE: "{a}*(1+{p})", m.SCALED_WRONG_WAY: "{a}*(1-{p})"}),
    phrase("factor-rise", _("Up %(p)s. Change factor?"), "15", _FACTOR, "1+{p}",
           {m.CHANGE_ALONE: "{p}", m.SCALED_WRONG_WAY: "1-{p}"}),
    phrase("factor-fall", _("Down %(p)s. Change factor?"), "15", _FACTOR, "1-{p}",
           {m.CHANGE_ALONE: "{p}", m.SCALED_WRONG_WAY: "1+{p}"}),
    phrase("factor-rise-rise", _("Up %(p)s, then up %(q)s. Change factor?"), "10 20", _FACTOR,
           "(1+{p})*(1+{q})", {m.ADDED_NOT_SCALED: "1+{p}+{q}"}),
    phrase("factor-rise-fall", _("Up %(p)s, then down %(q)s. Change factor?"), "10 20", _FACTOR,
           "(1+{p})*(1-{q})", {m.ADDED_NOT_SCALED: "1+{p}-{q}"}),
    phrase("factor-fall-fall", _("Down %(p)s, then down %(q)s. Change factor?"), "10 20", _FACTOR,
           "(1-{p})*(1-{q})", {m.ADDED_NOT_SCALED: "1-{p}-{q}"}),
    phrase("factor", _("From %(a)s to %(b)s. Change factor?"), "80 100", _FACTOR, "{b}/{a}",
           {m.WRONG_WHOLE: "{a}/{b}", m.CHANGE_ALONE: "({b}-{a})/{a}"}),
    phrase("change", _("From %(a)s to %(b)s. Rise in percent?"), "80 100", _CHANGE,
           "({b}-{a})/{a}", {m.WRONG_WHOLE: "({b}-{a})/{b}"}),
    phrase("change-down", _("From %(a)s to %(b)s. Fall in percent?"), "100 80", _CHANGE,
           "({a}-{b})/{a}", {m.WRONG_WHOLE: "({a}-{b})/{b}"}),

    phrase("scale-real", _("Scale 1:%(s)s. Drawn %(a)s\u00a0%(u)s. Real length?"), "200 4 cm",
           SCALE, "{a} {u}*{s}", {m.SCALED_WRONG_WAY: "{a} {u}/{s}"}),
    phrase("scale-drawn", _("Scale 1:%(s)s. Really %(a)s\u00a0%(u)s. Drawn length?"), "200 8 m",
           SCALE, "{a} {u}/{s}", {m.SCALED_WRONG_WAY: "{a} {u}*{s}"}),
    phrase("scale-enlarged", _("Scale %(s)s:1. Drawn %(a)s\u00a0%(u)s. Real length?"), "5 4 cm",
           SCALE, "{a} {u}/{s}", {m.SCALED_WRONG_WAY: "{a} {u}*{s}"}),
)
# fmt: on
