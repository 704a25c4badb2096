"""The phrases for probability and for counting."""

from functools import partial

from games.algebra.explaining import Rule
from games.kinds.faces import mistakes as m
from games.kinds.faces.chance import COUNT, MULTIPLY
from games.kinds.faces.data import need_possible, numbers, whole
from games.kinds.faces.phrase import phrase
from games.messages import gettext_noop as _

_REST = Rule("chance-of-not", _("Take the chance from the whole"), "probability")
_OBSERVED = Rule("relative-frequency", _("Divide the hits by the tries"), "probability")
_CHOICES = Rule("multiply-choices", _("Multiply the choices at each step"), "counting")
_PAIRS = Rule("count-pairs", _("Multiply the choices, and count each pair once"), "counting")

_ADDED = {m.CHOICES_ADDED: "{a}+{b}"}
_IN_ORDER = "{a}*({a}-1)", {m.ORDER_MISJUDGED: "{a}*({a}-1)/2", m.REPEATS_MISJUDGED: "{a}*{a}"}
_IN_ANY_ORDER = "({a}*({a}-1))/2", {m.ORDER_MISJUDGED: "{a}*({a}-1)"}


def _out_of(maths: str, *texts: str) -> str:
    some, total = (whole(number, 0, 9_999_999) for number in numbers(texts, 2))
    need_possible(some <= total)
    return maths.format(a=some, b=total)


_HITS, _MISSES = partial(_out_of, "{a}/{b}"), partial(_out_of, "({b}-{a})/{b}")


def _counting_down(text: str, sign: str = "*") -> str:
    return sign.join(map(str, range(whole(numbers([text], 1)[0], 2, 8), 0, -1)))


_ALL_IN_ORDER = _counting_down, {m.CHOICES_ADDED: partial(_counting_down, sign="+")}
_COUNTED = r"stk?\.?|stycken|sätt|måt[ea]r|ways|matche[rs]|kamp[ea]r|kod[ea]r|men[yu](er|ar|s)"

# fmt: off
_CHANCES = (
    phrase("lottery", _("%(a)s of %(b)s tickets win. P(win)?"), "5 20", COUNT, _HITS,
           {m.OTHER_PART: "({b}-{a})/{b}", m.PART_TO_PART: "{a}/({b}-{a})"}),
    phrase("lottery-loss", _("%(a)s of %(b)s tickets win. P(no win)?"), "5 20", COUNT,
           _MISSES, {m.OTHER_PART: "{a}/{b}"}),
    phrase("lottery-blanks", _("%(a)s winning tickets and %(b)s blanks. P(win)?"), "5 15", COUNT,
           "{a}/({a}+{b})", {m.PART_TO_PART: "{a}/{b}", m.OTHER_PART: "{b}/({a}+{b})"}),
    phrase("dry-day", _("P(rain)\u00a0=\u00a0%(p)s. P(no rain)?"), "30", _REST, "1-{p}",
           {m.OTHER_PART: "{p}"}),
    phrase("shots", _("%(a)s goals in %(b)s shots. Estimate P(goal)"), "12 40", _OBSERVED,
           _HITS, {m.OTHER_PART: "({b}-{a})/{b}", m.PART_TO_PART: "{a}/({b}-{a})"}),
    phrase("two-wheels", _("Two wheels win with P\u00a0=\u00a0%(a)s and %(b)s. P(both win)?"),
           "1/2 1/3", MULTIPLY, "({a})*{b}", {m.CHANCES_ADDED: "{a}+{b}"}),
    phrase("two-wheels-lose",
           _("Two wheels win with P\u00a0=\u00a0%(a)s and %(b)s. P(neither wins)?"), "1/2 1/3",
           MULTIPLY, "(1-{a})*(1-{b})", {m.OTHER_PART: "1-{a}*{b}"}),
)
_COUNTS = (
    phrase("outfits", _("%(a)s shirts and %(b)s caps. Ways to pick one of each?"), "4 3", _CHOICES,
           "{a}*{b}", _ADDED),
    phrase("routes", _("%(a)s roads from A to B, %(b)s from B to C. Routes A to C?"), "4 3",
           _CHOICES, "{a}*{b}", _ADDED),
    phrase("ice-creams", _("%(a)s flavours, %(b)s sauces. Ways to pick one of each?"), "4 3",
           _CHOICES, "{a}*{b}", _ADDED),
    phrase("meals", _("%(a)s starters, %(b)s mains, %(c)s desserts. How many menus?"), "2 4 3",
           _CHOICES, "{a}*{b}*{c}", {m.CHOICES_ADDED: "{a}+{b}+{c}"}),
    phrase("codes", _("Codes of %(a)s digits, each from 1 to %(b)s. How many?"), "3 4", _CHOICES,
           "{b}^{a}", {m.CHOICES_ADDED: "{a}*{b}"}),
    phrase("queue", _("In how many orders can %(a)s people queue?"), "4", _CHOICES, *_ALL_IN_ORDER),
    phrase("shelf", _("In how many orders can %(a)s books stand in a row?"), "4", _CHOICES,
           *_ALL_IN_ORDER),
    phrase("medals", _("%(a)s runners. Ways to give gold and silver?"), "5", _CHOICES, *_IN_ORDER),
    phrase("three-medals", _("%(a)s runners. Ways to give gold, silver and bronze?"), "5", _CHOICES,
           "{a}*({a}-1)*({a}-2)", {m.CHOICES_ADDED: "3*{a}-3", m.REPEATS_MISJUDGED: "{a}^3"}),
    phrase("home-and-away", _("%(a)s teams all meet, home and away. Matches?"), "5", _CHOICES,
           *_IN_ORDER),
    phrase("two-digits", _("Numbers of two different digits from 1 to %(a)s. How many?"), "5",
           _CHOICES, *_IN_ORDER),
    phrase("handshakes", _("%(a)s people all shake hands. How many handshakes?"), "5", _PAIRS,
           *_IN_ANY_ORDER),
    phrase("matches", _("%(a)s teams all meet once. How many matches?"), "5", _PAIRS,
           *_IN_ANY_ORDER),
    phrase("pairs", _("In how many ways can you choose 2 of %(a)s books?"), "5", _PAIRS,
           *_IN_ANY_ORDER),
    phrase("two-and-one", _("Ways to choose 2 of %(a)s books and 1 of %(b)s films?"), "4 3", _PAIRS,
           "(({a}*({a}-1))/2)*{b}",
           {m.ORDER_MISJUDGED: "{a}*({a}-1)*{b}", m.CHOICES_ADDED: "{a}*({a}-1)/2+{b}"}),
)
# fmt: on

DESIGNS = (*_CHANCES, *(design._replace(unit=_COUNTED) for design in _COUNTS))
