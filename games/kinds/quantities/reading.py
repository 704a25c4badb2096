"""Text to a quantity. What could be meant in two ways is refused."""

import re
from fractions import Fraction
from functools import lru_cache

from games.algebra import Unreadable
from games.algebra import tree as algebra
from games.algebra.limits import MAX_DEPTH, MAX_LENGTH, too_large
from games.algebra.reading import problems
from games.algebra.reading.characters import lowered, plain
from games.algebra.reading.numbers import read_number, two_readings
from games.kinds.expressions.manner import number_of
from games.kinds.quantities.tree import (
    MOST_DIGITS,
    Brackets,
    Measure,
    Node,
    Numeral,
    Operation,
    Parts,
    Power,
    Quantity,
    Root,
    amount_of,
    units_in,
)
from games.kinds.quantities.units import LENGTH, MASS, SPELLINGS, Unit
from games.messages import Message
from games.messages import gettext_noop as _

MOST_NUMBERS = 30

_LETTER = "[A-Za-zÀ-ÖØ-öø-ÿµμℓ]"
_WORD = re.compile(f"{_LETTER}+")
HOUR_OR_TONNE = re.compile(f"(?<!{_LETTER})[tT](?!{_LETTER})")
_UNIT = re.compile(
    rf" *(?:(?P<english>square|cubic) +)?(?P<word>{_LETTER}+)(?:\.(?![0-9]))?"
    # In `1m2dm` the 2 begins the next part.
    rf"(?: *\^ *[({{](?P<held>[23])[)}}]| *\^ *(?P<raised>[23])(?![0-9.,])"
    rf"|(?P<typed>[23])(?![0-9.,]| *{_LETTER}))?",
    re.IGNORECASE,
)
_PER = re.compile(rf" *(?:/|(?:per|pr\.?) ) *(?={_LETTER})", re.IGNORECASE)
_RAISED = re.compile("⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_EXPONENT = re.compile(r" *\^ *(?:[({] *(-?[0-9]+) *[)}]|(-?[0-9]+)(?![0-9.,]))")
_AND = re.compile(r" *(?:(?:och|og|and) +)?(?=[0-9])", re.IGNORECASE)
_WANTED = re.compile(
    rf"(?:=|→|->|(?<= )(?:i|till?|in|to) )(?:[ ?_.…□☐\-]|\[ *\]|x )*(?P<unit>{_LETTER}[^=→]*)$"
)
_CLOCK = re.compile(r"(?<![0-9.,])([0-9]{1,2}):([0-5][0-9])(?![0-9.,])")
_RESPELT = [
    (re.compile(pattern, re.IGNORECASE), meant)
    for pattern, meant in [
        (r"\\(?:text|mathrm) *\{([^{}]*)\}", r" \1"),
        (r"\*\*", "^"),
        ("~", " "),
        (r"(?<= )x(?= +[0-9])", "*"),
        (r" i timm?en\b", "/h"),
        (r" i sekunde[nt]\b", "/s"),
    ]
]
# A capital M is mega, and Nm is a newton metre. Elsewhere a capital is the keyboard's doing.
_CASE_MATTERS = re.compile("M[mglsMGLS]|N[mM]")
_CLOSING = {"(": ")", "[": "]", "{": "}"}


@lru_cache(maxsize=8192)
def parse(text: str) -> Quantity:
    if len(text) > MAX_LENGTH:
        raise problems.too_long()
    text = _RAISED.sub(lambda found: f"^({lowered(found[0])})", plain(text))
    for pattern, meant in _RESPELT:
        text = pattern.sub(meant, text)
    text = _without_t(" ".join(text.split()))
    if clock := _CLOCK.search(text):
        first, second = clock.groups()
        readings = two_readings(f"{first} h {second} min", f"{first} min {second} s")
        raise Unreadable("ambiguous", readings)
    if _WORD.match(text) and (unit := _unit_alone(text)):
        return Quantity(None, unit)
    asked = _WANTED.search(text)
    wanted = _unit_alone(asked["unit"]) if asked else None
    body = _Reader(text[: asked.start()] if asked and wanted else text).whole()
    dimension = amount_of(body).dimension
    if wanted and wanted.dimension != dimension:
        problem = _("This can't be written in %(unit)s, which measures something else.")
        raise Unreadable("no-value", Message(problem, unit=str(wanted)))
    return Quantity(body, wanted)


def _without_t(text: str) -> str:
    """The other units say whether it is the Norwegian hour or a tonne."""
    if not HOUR_OR_TONNE.search(text):
        return text
    text = re.sub(f"/ ?[tT](?!{_LETTER})", "/h", text)
    others = [SPELLINGS[word] for word in _WORD.findall(text.lower()) if word in SPELLINGS]
    are_masses = {unit.dimension == MASS for unit in others}
    if len(are_masses) != 1 and HOUR_OR_TONNE.search(text):
        problem = _("t can mean hours or tonnes. Write h or ton.")
        raise Unreadable("ambiguous", Message(problem))
    return HOUR_OR_TONNE.sub("ton" if True in are_masses else "h", text)


def _unit_alone(text: str) -> Unit | None:
    reader = _Reader(text)
    unit = reader.unit()
    return None if reader.next() else unit


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = self.depth = self.numbers = 0

    def next(self) -> str:
        """The next character that is no space, or nothing at the end."""
        self.at += self.text.startswith(" ", self.at)
        return self.text[self.at : self.at + 1]

    def sign(self, signs: str) -> str:
        found = self.next()
        if not found or found not in signs:
            return ""
        self.at += 1
        return found

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def stuck(self) -> Unreadable:
        if self.next() and self.text[: self.at].strip():
            problem = _("“%(text)s” can't be read here. Write a quantity as 1.5 km or 1 h 30 min.")
            return Unreadable("syntax", Message(problem, text=self.text[self.at :][:20]))
        return Unreadable("syntax", Message(_("Write a number and a unit, such as 250 g.")))

    def whole(self) -> Node:
        node = self.sum()
        if self.next():
            raise self.stuck()
        return node

    def sum(self) -> Node:
        node = self.product()
        while sign := self.sign("+-"):
            node = Operation(node, sign, self.product())
        return node

    def product(self) -> Node:
        node = self.fraction()
        # As in `2(3 m + 4 m)`.
        while sign := self.sign("*:") or ("*" if self.next() == "(" else ""):
            node = Operation(node, sign, self.fraction())
        return node

    def fraction(self) -> Node:
        node = self.parts()
        while self.sign("/"):
            below = self.parts()
            # `3/4 h` is three quarters of an hour.
            if isinstance(below, Measure) and not any(units_in(node)):
                node = Measure(_over(node, below.number), below.unit)
            else:
                node = _over(node, below)
        return node

    def parts(self) -> Node:
        first = self.measure()
        if not isinstance(first, Measure):
            return first
        parts = [first]
        while self.take(_AND):
            start, last = self.at, parts[-1].unit
            part = self.measure()
            if not (
                isinstance(part, Measure)
                and part.unit.dimension == last.dimension
                and part.unit.size < last.size
                and amount_of(first).size >= 0
            ):
                self.at = start
                raise self.stuck()
            parts.append(part)
        return Parts(tuple(parts)) if len(parts) > 1 else first

    def measure(self) -> Node:
        node = self.operand()
        if raised := self.take(_EXPONENT):
            exponent = int(raised[1] or raised[2])
            if abs(exponent) > MOST_DIGITS:
                raise too_large()
            if isinstance(node, Numeral) and not isinstance(node.written, algebra.Number):
                problem = _("Show with brackets what is raised, as in (2x)^2 or 2(x^2).")
                raise Unreadable("ambiguous", Message(problem))
            node = Power(node, exponent)
        if any(units_in(node)) or not (unit := self.unit()):
            return node
        if isinstance(node, Brackets) and isinstance(node.body, Numeral):
            node = node.body
        return Measure(node, unit)

    def operand(self) -> Node:
        if self.sign("√"):
            body = self.bracketed() if self.next() in _CLOSING else self.numeral()
            return Root(body)
        return Brackets(self.bracketed()) if self.next() in _CLOSING else self.numeral()

    def bracketed(self) -> Node:
        opening = self.sign("([{")
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise problems.too_deep(None)
        body = self.sum()
        self.depth -= 1
        if not self.sign(_CLOSING[opening]):
            problem = _("Close this %(opening)s with %(closing)s.")
            raise Unreadable("syntax", Message(problem, opening=opening, closing=_CLOSING[opening]))
        return body

    def numeral(self) -> Numeral:
        sign = self.sign("+-")
        self.next()
        self.numbers += 1
        if self.numbers > MOST_NUMBERS:
            problem = _("A quantity can have at most %(limit)s numbers.")
            raise Unreadable("limit", Message(problem, limit=MOST_NUMBERS))
        try:
            found = read_number(self.text, self.at)
        except Unreadable as refusal:
            # Its place is in the respelt text.
            raise Unreadable(refusal.code, refusal.problem) from None
        if found is None:
            raise self.stuck()
        written, self.at = found
        written = algebra.Signed("-", written) if sign == "-" else written
        return Numeral(written, number_of(written) or Fraction(0))

    def unit(self) -> Unit | None:
        unit = self.simple_unit()
        if unit and not unit.per and self.take(_PER):
            return unit._replace(per=self.simple_unit())
        return unit

    def simple_unit(self) -> Unit | None:
        if not (found := self.take(_UNIT)):
            return None
        unit = _spelt(found["word"])
        power = found["held"] or found["raised"] or found["typed"]
        power = power or {"square": "2", "cubic": "3"}.get((found["english"] or "").lower())
        if power and unit.dimension != LENGTH:
            problem = _("Only a unit of length can be squared or cubed, as in m² and cm³.")
            raise Unreadable("syntax", Message(problem))
        return Unit(unit.base, int(power)) if power else unit


def _spelt(word: str) -> Unit:
    if _CASE_MATTERS.fullmatch(word):
        problem = _("With a capital, %(typed)s is another unit. Did you mean %(meant)s?")
        raise Unreadable("ambiguous", Message(problem, typed=word, meant=word.lower()))
    if word.lower() not in SPELLINGS:
        problem = _("“%(word)s” is not a unit of length, area, volume, mass, time or speed.")
        raise Unreadable("syntax", Message(problem, word=word[:30]))
    return SPELLINGS[word.lower()]


def _over(top: Node, bottom: Node) -> Node:
    match top, bottom:
        case (
            Numeral(algebra.Number(decimals=0) as above),
            Numeral(algebra.Number(decimals=0) as below),
        ) if below.value:
            return Numeral(algebra.Quotient(above, below), Fraction(above.value, below.value))
        case Numeral(algebra.Signed("-", size), value), _:
            if isinstance(fraction := _over(Numeral(size, -value), bottom), Numeral):
                return Numeral(algebra.Signed("-", fraction.written), -fraction.value)
    return Operation(top, "/", bottom)
