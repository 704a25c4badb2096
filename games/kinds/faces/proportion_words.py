"""The phrases for unit prices, other rates and ratios."""

from games.algebra.explaining import Rule
from games.kinds.faces import mistakes as m
from games.kinds.faces.data import bracketed, numbers
from games.kinds.faces.phrase import phrase
from games.messages import gettext_noop as _

_FOR_ONE = Rule("find-for-one", _("Divide, to find it for one unit"), "proportion")
_FROM_ONE = Rule("use-unit-price", _("The cost is the unit price times the amount"), "proportion")
_BY_ONE = Rule("go-by-one", _("Find it for one first, and then multiply"), "proportion")

_PER = "{b}/{a}", {m.RATE_UPSIDE_DOWN: "{a}/{b}", m.SCALED_WRONG_WAY: "{a}*{b}"}
_IN_PROPORTION = "({b}/{a})*{c}", {m.ADDED_NOT_SCALED: "{b}+{c}-{a}", m.STOPPED_AT_ONE: "{b}/{a}"}
_KRONOR = "kr|kronor|kroner|:-|,-"
_PER_KILO = f"({_KRONOR})( ?(/|per) ?(kg|kilo))?"


def _plain(text: str, divided_by: int = 1) -> str:
    return bracketed(numbers([text], 1)[0] / divided_by)


# fmt: off
DESIGNS = (
    phrase("kilo-price", _("%(a)s\u00a0kg cost %(b)s\u00a0kr. Price per kg?"), "3 45", _FOR_ONE,
           *_PER, unit=_PER_KILO),
    phrase("litre-price", _("%(a)s\u00a0litres cost %(b)s\u00a0kr. Price per litre?"), "3 45",
           _FOR_ONE, *_PER, unit=f"({_KRONOR})( ?(/|per) ?(l|liter|litre))?"),
    phrase("kilo-price-grams", _("%(a)s\u00a0g cost %(b)s\u00a0kr. Price per kg?"), "250 15",
           _FOR_ONE, lambda grams, kronor: f"{_plain(kronor)}/{_plain(grams, 1000)}",
           {m.RATE_UPSIDE_DOWN: "{a}/{b}", m.STOPPED_AT_ONE: "{b}/{a}"}, unit=_PER_KILO),
    phrase("cost", _("%(a)s\u00a0kr/kg. What do %(b)s\u00a0kg cost?"), "15 3", _FROM_ONE, "{a}*{b}",
           {m.SCALED_WRONG_WAY: "{a}/{b}"}, unit=_KRONOR),
    phrase("cost-grams", _("%(a)s\u00a0kr/kg. What do %(b)s\u00a0g cost?"), "60 250", _FROM_ONE,
           lambda price, grams: f"{_plain(price)}*{_plain(grams, 1000)}",
           {m.SCALED_WRONG_WAY: "{a}/({b}/1000)"}, unit=_KRONOR),
    phrase("kilos-for", _("%(a)s\u00a0kr/kg. How many kg for %(b)s\u00a0kr?"), "15 45", _FROM_ONE,
           *_PER, unit="kg|kilo"),
    phrase("density", _("%(a)s\u00a0cm³ weigh %(b)s\u00a0g. Density in g/cm³?"), "5 40", _FOR_ONE,
           *_PER, unit=r"g/cm(³|\^?3)"),
    phrase("flow", _("In %(a)s\u00a0min a tap gives %(b)s\u00a0litres. Litres per minute?"), "5 40",
           _FOR_ONE, *_PER, unit="(l|liter|litres)( ?(/|per) ?min(ut[te]?)?)?"),
    phrase("other-amount", _("%(a)s\u00a0kg cost %(b)s\u00a0kr. What do %(c)s\u00a0kg cost?"),
           "3 45 5", _BY_ONE, *_IN_PROPORTION, unit=_KRONOR),
    phrase("proportional", _("y=kx, and x=%(a)s gives y=%(b)s. What does x=%(c)s give?"), "3 12 5",
           _BY_ONE, *_IN_PROPORTION),
    phrase("ratio", _("Split %(a)s\u00a0kr in the ratio %(b)s:%(c)s. The first share?"), "60 2 3",
           _BY_ONE, "({a}/({b}+{c}))*{b}",
           {m.PART_TO_PART: "{a}*{b}/{c}", m.OTHER_PART: "{a}*{c}/({b}+{c})",
            m.STOPPED_AT_ONE: "{a}/({b}+{c})"}, unit=_KRONOR),
)
# fmt: on
