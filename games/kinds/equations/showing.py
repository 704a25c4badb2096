"""From a statement to text, MathML, speech and a size."""

from html import escape

from games import algebra
from games.algebra import Extent
from games.algebra.showing.mathml import Writer, as_math
from games.algebra.tree import Letter, letters_in
from games.kinds.equations.statement import Relation, Sign, Statement
from games.kinds.kind import Notation
from games.messages import Message
from games.messages import gettext_noop as _

OR, NONE, ALL = _("or"), _("no solution"), _("all numbers")

_SHOWN: dict[Sign, str] = {"=": "=", "<": "&lt;", ">": "&gt;", "<=": "≤", ">=": "≥"}
_SPOKEN: dict[Sign, str] = {
    "=": _("%(left)s equals %(right)s"),
    "<": _("%(left)s is less than %(right)s"),
    ">": _("%(left)s is greater than %(right)s"),
    "<=": _("%(left)s is less than or equal to %(right)s"),
    ">=": _("%(left)s is greater than or equal to %(right)s"),
}
_GAP = '<mspace width="0.4em"/>'
# In em, with room for the words of any of the languages.
_SIGN_WIDTH, _PLUS_MINUS_WIDTH, _OR_WIDTH = 1.28, 0.72, 2.6
_INDEX_WIDTH, _ROW_GAP = 0.4, 0.4
_IN_WORDS = Extent(5.6, 0.9)


def to_text(statement: Statement) -> str:
    if not statement.cases:
        return _words(statement)
    if (plus := statement.plus_minus) and not letters_in(plus.right):
        return f"{algebra.to_text(plus.left)}=+-{algebra.to_text(plus.right)}"
    return f" {OR} ".join(
        algebra.to_text(left) + sign + algebra.to_text(right)
        for left, sign, right in statement.cases
    )


def to_mathml(statement: Statement, notation: Notation, *, spoken: bool = True) -> str:
    writer = Writer(notation.decimal_sign, notation.division_sign)

    def case(relation: Relation, prefix: str = "") -> str:
        # A side in a row of its own gives its first minus the spacing of a prefix.
        right = f"<mrow>{prefix}{''.join(writer.row(relation.right))}</mrow>"
        return f"{writer.element(relation.left)}<mo>{_SHOWN[relation.sign]}</mo>{right}"

    def text(words: str) -> str:
        return f"<mtext>{escape(notation.translate(words))}</mtext>"

    if plus := statement.plus_minus:
        body = case(plus, "<mo>±</mo>")
    elif _is_numbered(statement):
        rows = (
            f"<mtr><mtd><msub>{writer.element(left)}<mn>{number}</mn></msub>"
            f"<mo>=</mo>{writer.element(right)}</mtd></mtr>"
            for number, (left, _sign, right) in enumerate(statement.cases, 1)
        )
        body = f'<mtable class="solutions">{"".join(rows)}</mtable>'
    else:
        body = (_GAP + text(OR) + _GAP).join(map(case, statement.cases))
    label = to_speech(statement, notation) if spoken else None
    return as_math(body or text(_words(statement)), label)


def to_speech(statement: Statement, notation: Notation) -> str:
    def case(relation: Relation, plus_minus: bool = False) -> str:
        left, right = (
            algebra.to_speech(side, notation.translate, decimal_sign=notation.decimal_sign)
            for side in (relation.left, relation.right)
        )
        said = Message(_("plus or minus %(term)s"), term=right) if plus_minus else right
        return Message(_SPOKEN[relation.sign], left=left, right=said).render(notation.translate)

    if plus := statement.plus_minus:
        return case(plus, plus_minus=True)
    spoken = f", {notation.translate(OR)} ".join(map(case, statement.cases))
    return spoken or notation.translate(_words(statement))


def extent(statement: Statement) -> Extent:
    if not statement.cases:
        return _IN_WORDS
    plus = statement.plus_minus
    if not plus and _is_numbered(statement):
        rows = [extent(Statement((case,))) for case in statement.cases]
        width = max(row.width for row in rows) + _INDEX_WIDTH
        return Extent(round(width, 2), round(sum(row.height + _ROW_GAP for row in rows), 2))
    shown = Statement((plus,)) if plus else statement
    sizes = [algebra.extent(side) for side in shown.sides]
    signs = len(shown.cases) * (_SIGN_WIDTH + _OR_WIDTH) - _OR_WIDTH
    width = sum(size.width for size in sizes) + signs + _PLUS_MINUS_WIDTH * bool(plus)
    return Extent(round(width, 2), max(size.height for size in sizes))


def _is_numbered(statement: Statement) -> bool:
    """Two solutions stand one above the other as x₁ and x₂, which is narrow enough for a card."""
    lefts = {case.left for case in statement.cases}
    return len(statement.cases) == 2 and len(lefts) == 1 and isinstance(lefts.pop(), Letter)


def _words(statement: Statement) -> str:
    return ALL if statement.always else NONE
