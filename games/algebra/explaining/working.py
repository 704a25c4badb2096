"""The steps from an expression to its simplest form, and the skills that they use."""

from dataclasses import dataclass

from games.algebra.brackets import with_needed_brackets
from games.algebra.comparing.equivalence import check_value
from games.algebra.comparing.simplified import is_simplified
from games.algebra.explaining.derivation import Rewrite, rewrites, setting_for
from games.algebra.explaining.plain.tidying import plain, with_bars
from games.algebra.explaining.rules.book import RULES
from games.algebra.reading.parser import parse
from games.algebra.showing.text import to_text
from games.algebra.tree import Expr
from games.algebra.unreadable import PastLimit, Unreadable
from games.messages import Message
from games.messages import gettext_noop as _

# Rules that improve even a form which would be accepted as an answer, such as `50%` or `x⁻¹`.
_WORTH_A_STEP_ANYWAY = frozenset(
    [
        "mixed-to-fraction",
        "percent-to-decimal",
        "percent-to-fraction",
        "negative-exponent",
        "exponent-as-root",
        "rationalise",
    ]
)
# No shorter text can be past a limit of the parser.
_SURELY_READABLE = 45


@dataclass(frozen=True, slots=True)
class Step:
    """What changed is where `expr` differs from `before`."""

    before: Expr
    expr: Expr
    rule: str


def steps(expr: Expr, *, positive_letters: bool = False) -> tuple[Step, ...]:
    start, found = _worked(expr, positive_letters)
    lines = [with_needed_brackets(line) for line in (start, *(step.expr for step in found))]
    for line in lines[1:]:
        _check_readable(line)
    return tuple(Step(lines[at], lines[at + 1], step.rule) for at, step in enumerate(found))


def simplest(expr: Expr, *, positive_letters: bool = False) -> Expr:
    start, found = _worked(expr, positive_letters)
    return _check_readable(with_needed_brackets(found[-1].expr if found else with_bars(start)))


def skills(expr: Expr, *, positive_letters: bool = False) -> tuple[str, ...]:
    """In the order in which they are first used."""
    found = dict.fromkeys(RULES[step.rule].skill for step in _worked(expr, positive_letters)[1])
    # Nearly every card has some arithmetic, so it only counts where it is all there is.
    return tuple(skill for skill in found if skill != "arithmetic" or len(found) == 1)


def _worked(expr: Expr, positive_letters: bool) -> tuple[Expr, list[Rewrite]]:
    check_value(expr, positive_letters=positive_letters)
    start = plain(expr)
    remaining = rewrites(start, setting_for(expr, positive_letters))
    first = next(remaining, None)
    if not (first and first.rule in _WORTH_A_STEP_ANYWAY) and is_simplified(expr):
        return start, []
    found = [first, *remaining] if first else [Rewrite("tidy", start)]
    found[-1] = Rewrite(found[-1].rule, with_bars(found[-1].expr))
    if not is_simplified(found[-1].expr):
        problem = _("This can't be simplified all the way with the rules of school algebra.")
        raise Unreadable("undecided", Message(problem))
    return start, found


def _check_readable(line: Expr) -> Expr:
    if len(text := to_text(line)) > _SURELY_READABLE:
        try:
            parse(text)
        except Unreadable:
            raise PastLimit(Message(_("The steps are too long to write out."))) from None
    return line
