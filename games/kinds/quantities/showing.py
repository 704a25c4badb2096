"""A quantity as text, as MathML and in words, and about how large it is."""

from fractions import Fraction
from html import escape

from games import algebra
from games.algebra import Extent
from games.algebra.showing.mathml import Writer
from games.algebra.tree import Number
from games.kinds.kind import Notation
from games.kinds.quantities.tree import (
    Brackets,
    Measure,
    Node,
    Numeral,
    Operation,
    Parts,
    Power,
    Quantity,
    Root,
    children,
    numeral,
)
from games.kinds.quantities.units import Unit
from games.messages import Message
from games.messages import gettext_noop as _

_SHOWN = str.maketrans({"u": "µ", "^": "", "2": "²", "3": "³"})
_SAID = {
    "+": _("%(left)s plus %(right)s"),
    "-": _("%(left)s minus %(right)s"),
    "*": _("%(left)s times %(right)s"),
}

# In em.
_BEFORE_A_UNIT, _BETWEEN_PARTS = 0.2, 0.35
_LETTER, _LETTERS = 0.5, {"m": 0.8, "l": 0.28, "i": 0.28, "t": 0.33, "s": 0.39, "²": 0.4, "³": 0.4}
_SIGNS = {"+": 1.17, "-": 1.17, "*": 0.64, ":": 0.97}
_LINE = 1.0


def to_text(quantity: Quantity) -> str:
    if quantity.body is None:
        return str(quantity.wanted)
    return _text(quantity.body) + (f" = ? {quantity.wanted}" if quantity.wanted else "")


def _text(node: Node) -> str:
    match node:
        case Numeral(written):
            return algebra.to_text(written)
        case Measure(number, unit):
            return f"{_text(number)} {unit}"
        case Parts(parts):
            return " ".join(map(_text, parts))
        case Operation(left, sign, right):
            second = _text(right)
            is_split = sign == "/" and _is_stacked(right) and not isinstance(right, Brackets)
            return f"{_text(left)} {sign} {f'({second})' if is_split else second}"
        case Power(body, exponent):
            return f"{_text(body)}^{exponent if exponent >= 0 else f'({exponent})'}"
        case Root(body):
            return f"sqrt({_text(body)})"
        case Brackets(body):
            return f"({_text(body)})"


def symbol(unit: Unit) -> str:
    """`m²` for `m^2`."""
    return str(unit).translate(_SHOWN)


def as_written(unit: Unit) -> str | Message:
    """For a sentence."""
    return Message(unit.base.several) if is_spelt_out(unit) else symbol(unit)


def is_spelt_out(unit: Unit) -> bool:
    return unit.base.is_spelt_out and not unit.per


def to_mathml(quantity: Quantity, notation: Notation, *, spoken: bool) -> str:
    """Without the unit that is wanted. The card shows the amount, and the panel asks."""
    if quantity.body:
        body, words = _mathml(quantity.body, notation), _said(quantity.body, notation)
    else:
        assert quantity.wanted
        body = _unit_mathml(quantity.wanted, notation, is_one=False)
        words = _name(quantity.wanted, is_one=False).render(notation.translate)
    label = f' aria-label="{escape(words.replace(",,", ",").rstrip(","))}"' if spoken else ""
    return f'<math translate="no" displaystyle="true"{label}>{body}</math>'


def _mathml(node: Node, notation: Notation) -> str:
    def row(part: Node) -> str:
        return f"<mrow>{_mathml(part, notation)}</mrow>"

    match node:
        case Numeral(written):
            return Writer(notation.decimal_sign, notation.division_sign).element(written)
        case Measure(number, unit):
            after = _unit_mathml(unit, notation, is_one=_is_one(number))
            return f'{_mathml(number, notation)}<mspace width="{_BEFORE_A_UNIT}em"/>{after}'
        case Parts(parts):
            space = f'<mspace width="{_BETWEEN_PARTS}em"/>'
            return space.join(_mathml(part, notation) for part in parts)
        case Operation(left, "/", right):
            return f"<mfrac>{row(_bare(left))}{row(_bare(right))}</mfrac>"
        case Operation(left, sign, right):
            shown = {"-": "−", "*": "⋅", ":": escape(notation.division_sign)}.get(sign, sign)
            return f"{_mathml(left, notation)}<mo>{shown}</mo>{_mathml(right, notation)}"
        case Power(body, exponent):
            return f"<msup>{row(body)}<mn>{str(exponent).replace('-', '−')}</mn></msup>"
        case Root(body):
            return f"<msqrt>{_mathml(body, notation)}</msqrt>"
        case Brackets(body):
            tag = "<mo>" if _is_stacked(body) else '<mo stretchy="false">'
            return f"<mrow>{tag}(</mo>{row(body)}{tag})</mo></mrow>"


def _unit_mathml(unit: Unit, notation: Notation, *, is_one: bool) -> str:
    if is_spelt_out(unit):
        word = _name(unit, is_one=is_one).render(notation.translate)
        return f'<mtext class="unit">{escape(word)}</mtext>'
    return _symbol_mathml(unit)


def _symbol_mathml(unit: Unit) -> str:
    letters = symbol(Unit(unit.base))
    own = f'<mtext class="unit">{letters}</mtext>'
    if unit.power > 1:
        # On the last letter alone, or the exponent of dm would stand higher than that of m.
        raised = f'<msup><mtext class="unit">{letters[-1]}</mtext><mn>{unit.power}</mn></msup>'
        own = f"<mtext>{letters[:-1]}</mtext>{raised}"
    return f"{own}<mtext>/</mtext>{_symbol_mathml(unit.per)}" if unit.per else own


def _said(node: Node, notation: Notation) -> str:
    def phrase(template: str, **parts: Node) -> str:
        gaps = {name: _said(part, notation) for name, part in parts.items()}
        return Message(template, **gaps).render(notation.translate)

    match node:
        case Numeral(written):
            return algebra.to_speech(
                written, notation.translate, decimal_sign=notation.decimal_sign
            )
        case Measure(number, unit):
            name = _name(unit, is_one=_is_one(number)).render(notation.translate)
            return f"{_said(number, notation)} {name}"
        case Parts(parts):
            return " ".join(_said(part, notation) for part in parts)
        case Operation(left, ":" | "/", right):
            return phrase(_("%(top)s divided by %(bottom)s"), top=left, bottom=right)
        case Operation(left, sign, right):
            return phrase(_SAID[sign], left=left, right=right)
        case Power(body, 2):
            return phrase(_("%(base)s squared"), base=body)
        case Power(body, exponent):
            template = _("%(base)s to the power of %(exponent)s,")
            return phrase(template, base=body, exponent=numeral(Fraction(exponent)))
        case Root(body):
            return phrase(_("the square root of the expression %(body)s, end root,"), body=body)
        case Brackets(body):
            return phrase(_("open bracket, %(body)s, close bracket,"), body=body)


def _name(unit: Unit, *, is_one: bool) -> Message:
    name = Message(unit.base.one if is_one else unit.base.several)
    if unit.power > 1:
        name = Message(_("square %(unit)s") if unit.power == 2 else _("cubic %(unit)s"), unit=name)
    if unit.per:
        return Message(_("%(unit)s per %(other)s"), unit=name, other=_name(unit.per, is_one=True))
    return name


def extent(quantity: Quantity) -> Extent:
    size = _extent(quantity.node)
    return Extent(round(size.width, 2), round(size.height, 2))


def _extent(node: Node) -> Extent:
    if isinstance(node, Numeral):
        return algebra.extent(node.written)
    if isinstance(node, Operation) and node.sign == "/":
        top, bottom = _extent(_bare(node.left)), _extent(_bare(node.right))
        return Extent(max(top.width, bottom.width) + 0.1, top.height + bottom.height + 0.3)
    inner = [_extent(child) for child in children(node)]
    match node:
        case Measure(unit=unit):
            letters = unit.base.several if is_spelt_out(unit) else symbol(unit)
            more = _BEFORE_A_UNIT + sum(_LETTERS.get(letter, _LETTER) for letter in letters)
        case Parts(parts):
            more = _BETWEEN_PARTS * (len(parts) - 1)
        case Operation(sign=sign):
            more = _SIGNS[sign]
        case Power(exponent=exponent):
            more = 0.4 * len(str(exponent))
        case _:
            more = 1.22 if isinstance(node, Root) else 0.72
    height = max(_LINE, *(size.height for size in inner)) + 0.3 * isinstance(node, Root)
    return Extent(more + sum(size.width for size in inner), height)


def _bare(node: Node) -> Node:
    return node.body if isinstance(node, Brackets) else node


def _is_one(number: Node) -> bool:
    return isinstance(number, Numeral) and number.written == Number(1)


def _is_stacked(node: Node) -> bool:
    if isinstance(node, Numeral):
        return "/" in algebra.to_text(node.written)
    is_fraction = isinstance(node, Operation) and node.sign == "/"
    return is_fraction or any(map(_is_stacked, children(node)))
