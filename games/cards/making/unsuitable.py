"""What a textbook would not print, though it has the right value."""

from itertools import combinations, product

from games.algebra import Expr, Unreadable
from games.algebra.estimates import Point, estimate, is_close
from games.algebra.tree import (
    Brackets,
    Letter,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Sum,
    children,
    is_fraction,
    letters_in,
    walk,
    without_brackets,
)
from games.cards.making.filling.gaps import nearest_fraction
from games.cards.making.filling.terms import ONE
from games.kinds import Expressions

_LARGEST_ON_THE_WAY = 36


def is_padded(form: Expr, point: Point) -> bool:
    """Whether some part of it does nothing, or only undoes another part."""
    parts = list(walk(form))
    if isinstance(form, Sum) and len(form.terms) == 2 and not _same(*children(form)):
        # A difference may well be zero, when zero is the value.
        is_zero = is_close(estimate(form, point), 0)
        parts = parts[1:] if is_zero else parts
    return any(_is_idle(part, point) for part in parts)


def is_clumsy(form: Expr) -> bool:
    """As are 2(-x-1) and a fraction within a fraction. So is 7-4, for a fifteen-year-old."""
    if isinstance(form, Sum) and all(_is_whole(term.body) for term in form.terms):
        return form.terms[0].sign == "+" and estimate(form, {}) > 0
    return any(
        (isinstance(part, Sum) and part is not form and _opens_with_minus(part))
        or (is_fraction(part) and any(map(is_fraction, list(walk(part))[1:])))
        for part in walk(form)
    )


def is_too_easy(form: Expr, level: int, kind: Expressions) -> bool:
    """Level 2 takes at least two steps and level 3 three, and both go beyond 1/5+2/5."""
    if level <= 1:
        return False
    match form:
        case Sum((Signed(body=Quotient(_, Number(one))), Signed(body=Quotient(_, Number(other))))):
            if one == other:
                return True
    try:
        return len(kind.steps(form)) < level
    except Unreadable:
        return True


def is_mental_arithmetic(form: Expr, denominators: tuple[int, ...], size: int) -> bool:
    """Whether every result on the way is small and has one of the denominators."""
    return all(
        abs(result) <= _LARGEST_ON_THE_WAY * size
        and any(nearest_fraction(result, denominator) is not None for denominator in denominators)
        for result in (estimate(part, {}) for part in walk(form) if not _is_whole(part))
    )


def _is_whole(part: Expr) -> bool:
    return isinstance(part, Number) and not part.decimals


def _opens_with_minus(total: Sum) -> bool:
    return total.terms[0].sign == "-" and bool(letters_in(total))


def _is_idle(part: Expr, point: Point) -> bool:
    match part:
        case Sum(terms):
            return _adds_and_takes_away(_opened(terms), point)
        case Product(factors):
            return any(_is_one(factor, point) for factor in factors)
        case Quotient(top, bottom):
            return _is_one(bottom, point) or _same(top, bottom) or _repeats_a_factor(top, bottom)
        case Power(base, exponent):
            return _is_one(base, point) or exponent == ONE
        case Root(body):
            return body == ONE
        case Brackets(body):
            return isinstance(body, Number | Brackets)
        case Signed(body=body):
            return isinstance(body, Signed)
        case _:
            return False


def _opened(terms: tuple[Signed, ...]) -> tuple[Signed, ...]:
    """The bracket of 3x+(2-3x) hides nothing."""
    match terms:
        case (first, Signed("+", Brackets(Sum(inner)))) if not isinstance(first.body, Brackets):
            return (first, *inner)
        case _:
            return terms


def _adds_and_takes_away(terms: tuple[Signed, ...], point: Point) -> bool:
    """Terms that cancel are how x leaves 2x+5-2x-3. In 3x+1-3x they are all there is to do."""
    sizes = [estimate(term, point) for term in terms]
    for first, second in combinations(range(len(terms)), 2):
        has_letters = letters_in(terms[first])
        if not is_close(sizes[first], -sizes[second]):
            continue
        if has_letters and terms[first].body != terms[second].body:
            continue
        rest = [size for place, size in enumerate(sizes) if place not in (first, second)]
        has_more_to_do = any(_are_alike(*pair) for pair in combinations(rest, 2)) or any(
            isinstance(part, Brackets) for term in terms for part in walk(term)
        )
        is_needless = any(_are_alike(size, sizes[first]) for size in rest)
        if second == first + 1 or is_needless or not has_more_to_do:
            return True
    return False


def _are_alike(one: float, other: float) -> bool:
    return bool(other) and nearest_fraction(one / other, 2520) is not None


def _is_one(part: Expr, point: Point) -> bool:
    return is_close(estimate(part, point), 1)


def _same(one: Expr, other: Expr) -> bool:
    return without_brackets(one) == without_brackets(other)


def _repeats_a_factor(top: Expr, bottom: Expr) -> bool:
    """As in (x³·x²)/x³."""
    return any(
        isinstance(side, Product) and any(_same(f, other) for f in children(side))
        for side, other in ((top, bottom), (bottom, top))
    )


def cancels_a_term(form: Expr, value: Expr) -> bool:
    """Whether a kind of term, such as the numbers of 3(x+3)-9, is there only to go away."""
    return isinstance(form, Sum) and len(_kinds_of_term(form)) > len(_kinds_of_term(value))


def _kinds_of_term(expr: Expr) -> set[str]:
    """The letters of each term when it is multiplied out, with nothing collected."""
    match expr:
        case Letter(name):
            return {name}
        case Sum():
            return {kind for term in children(expr) for kind in _kinds_of_term(term)}
        case Product(factors):
            ways = product(*map(_kinds_of_term, factors))
            return {"".join(sorted("".join(kinds))) for kinds in ways}
        case Power(base, Number(int() as times)):
            return _kinds_of_term(Product((base,) * times))
        case Quotient(body, Number()) | Brackets(body) | Signed(body=body):
            return _kinds_of_term(body)
        case _:
            return {"?" if letters_in(expr) else ""}
