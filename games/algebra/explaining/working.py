"""The steps from an expression to its simplest form, and the skills that they use."""

from dataclasses import dataclass
from functools import lru_cache

from games.algebra.brackets import with_needed_brackets
from games.algebra.comparing.equivalence import check_value
from games.algebra.comparing.simplified import is_simplified
from games.algebra.explaining.derivation import Rewrite, rewrites, setting_for
from games.algebra.explaining.plain.numbers import has_decimals
from games.algebra.explaining.plain.tidying import plain, with_bars
from games.algebra.explaining.rules.book import RULES
from games.algebra.explaining.rules.setting import Setting
from games.algebra.explaining.scientific import has_scientific, is_scientific, with_powers_kept
from games.algebra.reading.parser import parse
from games.algebra.showing.text import to_text
from games.algebra.tree import Expr, Number, Percent, Quotient, is_fraction, walk
from games.algebra.unreadable import PastLimit, Unreadable
from games.messages import Message
from games.messages import gettext_noop as _

NEEDS_A_SIGN = _("This can only be simplified further if the letters are known to be positive.")

# Rules that improve even a form which would be accepted as an answer, such as `50%` or `x⁻¹`.
_WORTH_A_STEP_ANYWAY = frozenset(
    [
        "mixed-to-fraction",
        "fraction-to-decimal",
        "decimal-to-fraction",
        "power-of-ten",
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


@lru_cache(maxsize=1024)
def steps(
    expr: Expr, *, positive_letters: bool = False, goal: Expr | None = None
) -> tuple[Step, ...]:
    """With a deck's simplest form as `goal`, they end in the manner in which it is written."""
    start, found = _worked(expr, positive_letters, goal)
    lines = [with_needed_brackets(line) for line in (start, *(step.expr for step in found))]
    for line in lines[1:]:
        _check_readable(line)
    return tuple(Step(lines[at], lines[at + 1], step.rule) for at, step in enumerate(found))


def simplest(expr: Expr, *, positive_letters: bool = False) -> Expr:
    check_value(expr, positive_letters=positive_letters)
    return worked_out(expr, setting_for(expr, positive_letters))


@lru_cache(maxsize=4096)
def skills(
    expr: Expr, *, positive_letters: bool = False, goal: Expr | None = None
) -> tuple[str, ...]:
    """In the order in which they are first used."""
    used = (step.rule for step in _worked(expr, positive_letters, goal)[1])
    found = dict.fromkeys(RULES[rule].skill for rule in used)
    if found and has_scientific(expr):
        found = {"scientific-notation": None} | found
    # Nearly every card has some arithmetic, so it only counts where it is all there is.
    return tuple(skill for skill in found if skill != "arithmetic" or len(found) == 1)


def worked_out(expr: Expr, setting: Setting) -> Expr:
    """The simplest form of an expression that is known to have a value."""
    start, found = _followed(expr, setting)
    end = found[-1].expr if found else with_bars(start)
    if found and not is_simplified(end):
        raise _cannot_finish(end, setting)
    return _check_readable(with_needed_brackets(end))


def _worked(expr: Expr, positive_letters: bool, goal: Expr | None) -> tuple[Expr, list[Rewrite]]:
    check_value(expr, positive_letters=positive_letters)
    setting = setting_for(expr, positive_letters)
    if goal is not None and (rule := _rule_that_writes(goal)):
        return _written_as(plain(goal), rule, expr, setting._replace(in_decimals=True))
    if goal is not None and (in_decimals := has_decimals(goal)) != _has_fractions(goal):
        setting = setting._replace(in_decimals=in_decimals, in_fractions=not in_decimals)
    start, found = _followed(expr, setting)
    if found and not is_simplified(end := found[-1].expr):
        if not _waits_for_a_sign(end, setting):
            raise _cannot_finish(end, setting)
        return start, [step for step in found if step.rule != "tidy"]
    return start, found


def _rule_that_writes(goal: Expr) -> str | None:
    if isinstance(goal, Percent) and isinstance(goal.body, Number) and goal.per == 100:
        return "decimal-to-percent"
    return "scientific-notation" if is_scientific(goal) else None


def _written_as(goal: Expr, rule: str, expr: Expr, setting: Setting) -> tuple[Expr, list[Rewrite]]:
    """No simplifying ends in percent or in a power of ten, so that is a last step of its own."""
    start = plain(expr)
    if start == goal:
        return start, []
    found = with_powers_kept(start) if is_scientific(goal) else None
    if isinstance(goal, Percent) and start == Quotient(goal.body, Number(100)):
        found = []
    if found is None:
        found = _followed(expr, setting)[1]
    return start, found if found and found[-1].expr == goal else [*found, Rewrite(rule, goal)]


def _followed(expr: Expr, setting: Setting) -> tuple[Expr, list[Rewrite]]:
    start = plain(expr)
    remaining = rewrites(start, setting)
    first = next(remaining, None)
    if not (first and first.rule in _WORTH_A_STEP_ANYWAY) and is_simplified(expr):
        return start, []
    found = [first, *remaining] if first else [Rewrite("tidy", start)]
    found[-1] = Rewrite(found[-1].rule, with_bars(found[-1].expr))
    return start, found


def _has_fractions(expr: Expr) -> bool:
    return any(map(is_fraction, walk(expr)))


def _waits_for_a_sign(end: Expr, setting: Setting) -> bool:
    """√(x²) can't be made simpler unless x is known to be positive."""
    return not setting.positive_letters and any(
        rewrites(end, setting._replace(positive_letters=True))
    )


def _cannot_finish(end: Expr, setting: Setting) -> Unreadable:
    if _waits_for_a_sign(end, setting):
        return Unreadable("undecided", Message(NEEDS_A_SIGN))
    problem = _("This can't be simplified all the way with the rules of school algebra.")
    return Unreadable("undecided", Message(problem))


def _check_readable(line: Expr) -> Expr:
    if len(text := to_text(line)) > _SURELY_READABLE:
        try:
            parse(text)
        except Unreadable:
            raise PastLimit(Message(_("The steps are too long to write out."))) from None
    return line
