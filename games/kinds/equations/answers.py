"""A pupil's typed solution or line of working, read beside the card that it answers."""

import re
from contextlib import suppress

from games.algebra import Unreadable, to_text
from games.algebra.limits import MAX_LENGTH, Budget
from games.algebra.reading.numbers import two_readings
from games.algebra.tree import Number, letters_in
from games.kinds.equations.reading import is_bare, parse
from games.kinds.equations.simplest import is_solved
from games.kinds.equations.solutions import Shape, are_among, are_same, has_value, solutions_of
from games.kinds.equations.statement import Statement
from games.kinds.expressions.answers import refuse_other_letters
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

_COMMA_IN_A_NUMBER = re.compile(r"(\d+),(\d+)")
_PLUS_THEN_MINUS = re.compile(r"(?<=[\d)]) *\+ ?[-−–]|[-−–] ?\+")
_TWO_NUMBERS = re.compile(r"\s*[a-z] ?= ?\+?\d+ +[-−–]\d+\s*")
# A v is how ∨ is typed.
_SIDE_BY_SIDE = re.compile(r"\s*(([a-z]) ?= ?[-−–]?[\d.,/]*\d) +(?:(?:v|&|el\.?) +)?(\2 ?=[^=]+)")


def as_meant(answer: str, card: str) -> str:
    """`4` is `x=4` where the card is an equation in x alone, and `x=5 x=-5` is two cases."""
    if len(answer) < MAX_LENGTH and (found := _SIDE_BY_SIDE.fullmatch(answer)):
        return f"{found[1]}; {found[3]}"
    if len(answer) < MAX_LENGTH and is_bare(answer):
        with suppress(Unreadable):
            asked = parse(card)
            if len(asked.letters) == 1 and all(case.sign == "=" for case in asked.cases):
                whole = f"{asked.letters[0]}={answer.strip()}"
                if not letters_in(*(case.right for case in parse(whole).cases)):
                    return whole
    return answer


def read_answer(answer: str, card: str, simplest: str) -> Statement:
    asked, right = parse(card), parse(simplest)
    solutions = solutions_of(right)
    if is_bare(answer) and solutions.shape is Shape.RAY:
        raise Refusal("answer", Message(_("Write one inequality, such as x>2.")))
    if is_bare(answer) and solutions.shape is Shape.LINE:
        raise Refusal("answer", Message(_("Write the whole equation, such as y=2x+1.")))
    typed = parse(answer)
    for side in typed.sides:
        refuse_other_letters(to_text(side), side, frozenset([*asked.letters, *right.letters]))
    if solutions.shape is Shape.POINTS and len(solutions.numbers) > 1:
        _refuse_half(answer, typed, right)
    _refuse_a_false_solution(typed, asked)
    return typed


def _refuse_a_false_solution(typed: Statement, asked: Statement) -> None:
    """Multiplying by a denominator is a right step, though it can add a false solution."""
    if is_solved(typed) or len(asked.cases) > 1 or len(asked.letters) != 1:
        return
    given, wanted = solutions_of(typed), solutions_of(asked)
    if given.shape is not Shape.POINTS or wanted.shape not in (Shape.POINTS, Shape.NONE):
        return
    gained = [one for one in given.numbers if not are_among([one], wanted.numbers)]
    are_excluded = not any(
        has_value(asked.cases[0], asked.letters[0], one, Budget()) for one in gained
    )
    if gained and are_excluded and are_among(wanted.numbers, given.numbers):
        problem = _("Right so far. Solve it, and leave out what makes a denominator zero.")
        raise Refusal("answer", Message(problem))


def _refuse_half(answer: str, typed: Statement, right: Statement) -> None:
    """What may well be meant as both of two solutions, or as a step to one of them."""
    wanted, given = solutions_of(right), solutions_of(typed)
    if len(given.numbers) != 1:
        return
    if found := _COMMA_IN_A_NUMBER.search(answer):
        with suppress(Unreadable):
            if are_same(solutions_of(parse(answer.replace(",", ";"))), wanted):
                first, second = found.groups()
                raise Refusal("answer", two_readings(f"{first}.{second}", f"{first}; {second}"))
    if _PLUS_THEN_MINUS.search(answer):
        raise Refusal("answer", Message(_("Use the key ±, or write both solutions.")))
    is_one_factor = not is_solved(typed) and typed.cases[0].right == Number(0)
    is_half = is_one_factor and are_among(given.numbers, wanted.numbers)
    if is_half or _TWO_NUMBERS.fullmatch(answer):
        problem = _("Write both cases on one line, with “or” between them.")
        raise Refusal("answer", Message(problem))
