"""Solving by the balance method: what is done to both sides is written out, and then its result."""

from functools import lru_cache
from typing import NamedTuple

from games.algebra.explaining.plain.tidying import plain
from games.kinds.equations.book import RULES
from games.kinds.equations.moves import Lines, divides_by_a_letter, next_lines
from games.kinds.equations.simplest import as_statement, is_solved, uses_decimals
from games.kinds.equations.solutions import (
    Shape,
    are_same,
    beyond,
    solutions_of,
)
from games.kinds.equations.statement import Relation, Statement, stating, unknown_among

MAX_ROUNDS = 20


class Step(NamedTuple):
    expr: Statement
    rule: str


WRITTEN_OUT = frozenset(
    {"add-to-both", "subtract-from-both", "add-unknown", "subtract-unknown", "common-multiple"}
    | {"multiply-both", "divide-both", "divide-and-turn", "both-roots"}
)
"""The rules of the lines that show an operation before it is carried out."""


@lru_cache(maxsize=1024)
def steps(form: Statement, goal: Statement | None = None) -> tuple[Step, ...]:
    """They end as `goal` is written."""
    solutions = solutions_of(form)
    if is_solved(form):
        return ()
    if goal is None or not are_same(solutions_of(goal), solutions):
        goal = as_statement(solutions, uses_decimals(form))
    found = _solving(form, solutions.letters[0] if solutions.letters else None)
    last = found[-1] if found else Step(form, "")
    if not are_same(solutions_of(last.expr), solutions):
        if not any(map(divides_by_a_letter, form.sides)):
            raise beyond()
        return (*found, Step(goal, "no-zero-denominator"))
    if last.rule == "no-negative-square" or _same_cases(last.expr, goal):
        return (*found[:-1], Step(goal, last.rule))
    if not goal.cases:
        return (*found, Step(goal, "always-true" if goal.always else "never-true"))
    if last.rule in ("work-out-sides", "solve-each"):
        return (*found[:-1], Step(goal, last.rule))
    return (*found, Step(goal, "work-out-sides"))


@lru_cache(maxsize=4096)
def skills(form: Statement) -> tuple[str, ...]:
    rules = [step.rule for step in steps(form)]
    found = dict.fromkeys(RULES[rule].skill for rule in rules if rule in RULES)
    if not rules:
        return ()
    if any(case.sign != "=" for case in form.cases):
        return ("inequalities",)
    if solutions_of(form).shape is Shape.LINE:
        return ("solving-for-y",)
    if "quadratic-equations" in found:
        return ("quadratic-equations",)
    # Every equation ends in the basic steps, so they only count where they are all there is.
    return tuple(skill for skill in found if skill != "solving-equations") or ("solving-equations",)


def _solving(form: Statement, letter: str | None) -> list[Step]:
    letter = letter or unknown_among(form.letters)
    cases = [Relation(plain(left), sign, plain(right)) for left, sign, right in form.cases]
    found: list[Step] = []
    for _round in range(MAX_ROUNDS):
        moves = [next_lines(case, letter) for case in cases]
        if not any(moves):
            return found
        # Cases that are ready for the same rules go on together.
        first = next(filter(None, moves))
        moves = [move if _rules(move) == _rules(first) else [] for move in moves]
        before = cases
        for at, (rule, _cases) in enumerate(first):
            cases = [
                later
                for case, move in zip(before, moves, strict=True)
                for later in (move[at][1] if move else [case])
            ]
            found.append(Step(stating(*cases), rule))
    raise beyond()


def _rules(lines: Lines) -> list[str]:
    return [rule for rule, _cases in lines]


def _same_cases(one: Statement, other: Statement) -> bool:
    return bool(other.cases) and set(one.cases) == set(other.cases)
