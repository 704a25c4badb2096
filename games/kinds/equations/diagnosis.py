"""What a pupil may write who makes one mistake: in solving, or in working out a side."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain, islice
from math import isnan
from typing import NamedTuple

from games.algebra import Expr, Unreadable, explaining, is_simplified
from games.algebra.estimates import Point, estimate, surely_differ
from games.algebra.explaining.mistakes.attempts import attempts_of_rank
from games.algebra.explaining.mistakes.declaring import Rank
from games.algebra.explaining.observations import is_rounded_from
from games.algebra.explaining.plain.numbers import is_decimal
from games.algebra.explaining.plain.terms import unsigned
from games.algebra.explaining.plain.tidying import plain
from games.algebra.tree import letters_in
from games.kinds.equations.mistakes import FAULTY_RULES
from games.kinds.equations.simplest import number_given
from games.kinds.equations.solutions import Shape, Solutions, are_same, solutions_of
from games.kinds.equations.solving import WRITTEN_OUT, steps
from games.kinds.equations.statement import Relation, Statement, stating, unknown_among

MAX_ATTEMPTS = 1500
MAX_EXACT_CHECKS = 60
LEAST_ROUNDED_DIGITS = 3
_SOME_NUMBER = 1.2345


class Attempt(NamedTuple):
    mistake: str
    line: Statement
    """The last right line before it."""
    cases: tuple[Relation, ...]

    @property
    def wrong(self) -> Statement:
        return stating(*self.cases)


def faulty_steps(form: Statement, answer: Statement) -> Iterator[Attempt]:
    """One for each mistake that gives the answer's solutions, the likeliest first."""
    given = solutions_of(answer)
    if are_same(given, solutions_of(form)):
        return
    found: set[str] = set()
    for attempt in _in_the_changed_side(form, answer):
        found.add(attempt.mistake)
        yield attempt
    points = _points_in(given)
    # Many a slip leads to no solution by chance, so only typical ones count there.
    tried = attempts(form, Rank.GENERAL if points else Rank.TYPICAL)
    near = (one for one in tried if one.mistake not in found and _may_hold_at(points, one))
    for attempt in islice(near, MAX_EXACT_CHECKS):
        with suppress(Unreadable):
            if are_same(solutions_of(attempt.wrong), given):
                found.add(attempt.mistake)
                yield attempt
    if not found:
        yield from _before_rounding(form, answer)


def slips(form: Statement, up_to: Rank = Rank.SPECIFIC) -> dict[str, Solutions]:
    """The likeliest wrong solution of each mistake."""
    right = solutions_of(form)
    found: dict[str, Solutions] = {}
    for attempt in attempts(form, up_to):
        if attempt.mistake not in found:
            with suppress(Unreadable):
                wrong = solutions_of(attempt.wrong)
                if wrong.letters and wrong.shape is not Shape.ALL and not are_same(wrong, right):
                    found[attempt.mistake] = wrong
    return found


def attempts(form: Statement, up_to: Rank) -> Iterator[Attempt]:
    for rank in Rank:
        if rank <= up_to:
            yield from _of_rank(form, rank)


def first_attempts(form: Statement) -> Iterator[Attempt]:
    return _on_lines(form, [(form, False)], Rank.TYPICAL)


@lru_cache(maxsize=3 * 256)
def _of_rank(form: Statement, rank: Rank) -> tuple[Attempt, ...]:
    return tuple(islice(_on_every_line(form, rank), MAX_ATTEMPTS))


def _on_every_line(form: Statement, rank: Rank) -> Iterator[Attempt]:
    lines = [(form, False)]
    # A mistake can be named even where the right steps can't be followed to the end.
    with suppress(Unreadable):
        if rank is not Rank.GENERAL:
            lines += [(step.expr, step.rule in WRITTEN_OUT) for step in steps(form)]
    return _on_lines(form, lines, rank)


def _on_lines(
    form: Statement, lines: list[tuple[Statement, bool]], rank: Rank
) -> Iterator[Attempt]:
    letter = unknown_among(list(solutions_of(form).letters) or form.letters)
    seen: set[Expr] = set()
    for line, is_written_out in lines:
        cases = tuple(Relation(plain(left), sign, plain(right)) for left, sign, right in line.cases)
        for at, case in enumerate(cases):
            sides = {side for side in case.sides if not (is_written_out and letters_in(side))}
            is_solving = rank is Rank.TYPICAL and not is_written_out
            in_solving = _in_solving(case, letter) if is_solving else ()
            new, seen = sides - seen, seen | sides
            for mistake, wrong in chain(in_solving, _in_sides(case, new, rank)):
                yield Attempt(mistake, line, (*cases[:at], *wrong, *cases[at + 1 :]))


def _in_solving(case: Relation, letter: str) -> Iterator[tuple[str, list[Relation]]]:
    for mistake, rule in FAULTY_RULES.items():
        for is_swapped in (False, True):
            for wrong in rule(case.swapped() if is_swapped else case, letter):
                cases = [wrong] if isinstance(wrong, Relation) else wrong
                yield mistake, [one.swapped() if is_swapped else one for one in cases]


def _in_sides(case: Relation, sides: set[Expr], rank: Rank) -> Iterator[tuple[str, list[Relation]]]:
    for is_left, side in zip((True, False), case.sides, strict=True):
        if side in sides:
            for one in attempts_of_rank(side, False, rank):
                wrong = case._replace(left=one.expr) if is_left else case._replace(right=one.expr)
                if not one.literal:
                    yield one.mistake, [wrong]


def _in_the_changed_side(form: Statement, answer: Statement) -> Iterator[Attempt]:
    """Where the pupil has copied one side and worked the other out."""
    if len(form.cases) != 1 or len(answer.cases) != 1:
        return
    before, after = form.cases[0], answer.cases[0]
    for old, new in ((before, after), (before.swapped(), after.swapped())):
        if old[:2] == new[:2] and not is_simplified(old.right):
            with suppress(Unreadable):
                for step in explaining.faulty_steps(old.right, new.right):
                    yield Attempt(step.mistake, form, answer.cases)


def _before_rounding(form: Statement, answer: Statement) -> Iterator[Attempt]:
    """The likeliest mistake whose solution has all the digits of an answer from a calculator."""
    typed, given = number_given(answer), solutions_of(answer)
    if typed is None or not is_decimal(unsigned(typed)):
        return

    def is_rounded(solutions: Solutions) -> bool:
        is_like = solutions.is_like(given)
        numbers = solutions.numbers if is_like and len(solutions.numbers) == 1 else ()
        return any(is_rounded_from(typed, number, LEAST_ROUNDED_DIGITS) for number in numbers)

    def is_near(attempt: Attempt) -> bool:
        left, right = attempt.cases[0].sides
        points = ({given.letters[0]: estimate(typed) * scale} for scale in (0.99, 1.01))
        below, above = (estimate(left, point) - estimate(right, point) for point in points)
        return below * above <= 0

    if not is_rounded(solutions_of(form)):
        for attempt in islice(filter(is_near, attempts(form, Rank.GENERAL)), MAX_EXACT_CHECKS):
            with suppress(Unreadable):
                if is_rounded(solutions_of(attempt.wrong)):
                    yield attempt
                    return


def _points_in(solutions: Solutions) -> list[Point]:
    """Where the two sides of any statement with these solutions are equal."""
    numbers = [estimate(number) for number in solutions.numbers]
    if solutions.shape is Shape.LINE:
        height = numbers[0] * _SOME_NUMBER + numbers[1]
        return [dict(zip(solutions.letters, (height, _SOME_NUMBER), strict=True))]
    if solutions.shape is Shape.ALL:
        return []
    return [{solutions.letters[0]: number} for number in numbers]


def _may_hold_at(points: list[Point], attempt: Attempt) -> bool:
    def may_hold(case: Relation, point: Point) -> bool:
        left, right = (estimate(side, point) for side in case.sides)
        return not isnan(left + right) and not surely_differ(left, right)

    return all(any(may_hold(case, point) for case in attempt.cases) for point in points)
