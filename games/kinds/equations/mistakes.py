"""Mistakes in solving. A faulty rule gets a case and its unknown, and is tried both ways round."""

from collections.abc import Callable, Iterator
from typing import TypeAlias

from games.algebra import Expr, is_simplified
from games.algebra.explaining import Example, Family, Mistake
from games.algebra.explaining.plain.factors import dotted, sign_and_factors
from games.algebra.explaining.plain.numbers import ONE, TWO, ZERO, natural, rational_value
from games.algebra.explaining.plain.terms import is_negative, negated, sum_of, terms_in, unsigned
from games.algebra.tree import Letter, Power, Quotient, Root, Signed, Sum, letters_in
from games.kinds.equations.moves import coefficient_of, common_denominator, parted
from games.kinds.equations.statement import Relation, has
from games.messages import gettext_noop as _

Wrong: TypeAlias = Iterator[Relation | list[Relation]]
FaultyRule: TypeAlias = Callable[[Relation, str], Wrong]

FAMILY = Family("equations", _("Equations and inequalities"))
MISTAKES: dict[str, Mistake] = {}
FAULTY_RULES: dict[str, FaultyRule] = {}
"""Of two that give the same answer on the same line, the first is the likelier."""


def _mistake(
    mistake_id: str, *, skill: str, examples: str, name: str, hint: str, advice: str, remedy: str
) -> Callable[[FaultyRule], FaultyRule]:
    shown = tuple(Example(*example.split(" → ")) for example in examples.split("; "))
    MISTAKES[mistake_id] = Mistake(mistake_id, FAMILY.id, skill, name, hint, advice, remedy, shown)
    return lambda rule: FAULTY_RULES.setdefault(mistake_id, rule)


@_mistake(
    "inequality-not-turned",
    skill="inequalities",
    examples="-2x>6 → x>-3; 5-x<=2 → x<=3; x/(-2)<3 → x<-6",
    name=_("Does not turn the inequality sign"),
    hint=_("Try a number from your answer in the inequality. Does it fit?"),
    advice=_("When you multiply or divide by a negative number, the inequality sign turns."),
    remedy=_("Put 2 < 5 on a number line, multiply by −1, and ask which is the smaller."),
)
def _keep_the_sign(case: Relation, letter: str) -> Wrong:
    if case.sign != "=" and _is_alone(case, letter):
        number = _divisor(case.left) or coefficient_of(case.left, letter)[0]
        if is_negative(number) or is_negative(case.left):
            yield case.turned()


@_mistake(
    "inequality-turned",
    skill="inequalities",
    examples="2x>-6 → x<-3; x+5<2 → x>-3; 7<x+2 → x<5",
    name=_("Turns the inequality sign without cause"),
    hint=_("Try a number from your answer in the inequality. Does it fit?"),
    advice=_(
        "The sign opens towards the larger side. Only multiplying or dividing by a negative"
        " number changes which side that is."
    ),
    remedy=_("Have them test one number from each side of the boundary before they answer."),
)
def _turn_the_sign(case: Relation, letter: str) -> Wrong:
    if case.sign != "=" and _is_alone(case, letter) and not any(_keep_the_sign(case, letter)):
        yield case.turned()


@_mistake(
    "minus-left-behind",
    skill="solving-equations",
    examples="-x=7 → x=7; -3x=12 → x=4; 10-2x=4 → x=-3; x/(-2)=5 → x=10",
    name=_("Loses the minus of the unknown"),
    hint=_("What sign does the term with the unknown have?"),
    advice=_("The minus belongs to the term. Divide by the whole coefficient, with its minus."),
    remedy=_("Have them ring each term with its sign, and write −x as −1·x."),
)
def _drop_the_minus(case: Relation, letter: str) -> Wrong:
    if _is_alone(case, letter):
        divisor = _divisor(case.left)
        if is_negative(case.left) or (divisor and is_negative(divisor)):
            yield case._replace(left=negated(case.left))


@_mistake(
    "moved-with-its-sign",
    skill="solving-equations",
    examples="x+5=12 → x=17; 2x-3=11 → x=4; 5x=2x+21 → x=3; 2x+y=5 → y=2x+5",
    name=_("Moves a term without changing its sign"),
    hint=_("What makes that term go away: adding it or subtracting it?"),
    advice=_("Undo plus with minus, and minus with plus. Do the same on both sides."),
    remedy=_("Have them write the operation on both sides, instead of moving terms over."),
)
def _move_unchanged(case: Relation, letter: str) -> Wrong:
    for term, rest in _each_taken_out(case.left):
        if has(letter, rest) or has(letter, case.right):
            yield Relation(rest, case.sign, sum_of([*terms_in(case.right), term]))
    (unknown, known), (more, numbers) = (parted(side, letter) for side in case.sides)
    if unknown and known and more:
        yield Relation(sum_of(unknown + more), case.sign, sum_of(numbers + known))


@_mistake(
    "same-operation",
    skill="solving-equations",
    examples="3x=12 → x=36; x/4=8 → x=2",
    name=_("Repeats the operation instead of undoing it"),
    hint=_("What has been done to the unknown, and what undoes that?"),
    advice=_("Undo multiplying by dividing, and dividing by multiplying."),
    remedy=_("Draw the path from x to the result with arrows, and walk it backwards."),
)
def _repeat(case: Relation, letter: str) -> Wrong:
    for number, rest in _factor(case, letter):
        yield Relation(rest, case.sign, dotted(case.right, number))
    for divisor, rest in _fraction(case, letter):
        yield Relation(rest, case.sign, Quotient(case.right, divisor))


@_mistake(
    "one-side-only",
    skill="solving-equations",
    examples="3x+6=18 → x=6; 3x=12 → x=12; x/4=8 → x=8",
    name=_("Changes only one side"),
    hint=_("Did the same thing happen to both sides?"),
    advice=_("An equation is a balance: what you do to one side, you must do to the other."),
    remedy=_("Use a balance, or have them write each operation under both sides."),
)
def _change_one_side(case: Relation, letter: str) -> Wrong:
    for _term, rest in _each_taken_out(case.left):
        if has(letter, rest) or has(letter, case.right):
            yield case._replace(left=rest)
    for _number, rest in (*_factor(case, letter), *_fraction(case, letter)):
        yield case._replace(left=rest)


@_mistake(
    "coefficient-subtracted",
    skill="solving-equations",
    examples="3x=12 → x=9; -2x=10 → x=12; -2x=10 → x=8; x=9/-5 → x=4; x/4=8 → x=12",
    name=_("Subtracts the coefficient"),
    hint=_("What operation stands between the number and the unknown?"),
    advice=_("3x means 3 times x. Adding or subtracting does not undo multiplying or dividing."),
    remedy=_("Have them write the dot out, and read 3x = 12 as “three of what make twelve?”"),
)
def _subtract_the_coefficient(case: Relation, letter: str) -> Wrong:
    for number, rest in _factor(case, letter):
        yield Relation(rest, case.sign, sum_of([case.right, negated(number)]))
        if is_negative(number):
            yield Relation(rest, case.sign, sum_of([case.right, number]))
    # The minus of a negative coefficient is read as the operation, also below a bar.
    size = unsigned(case.right)
    if case.left == Letter(letter) and isinstance(size, Quotient) and is_negative(size.denominator):
        above = negated(size.numerator, is_negative(case.right))
        yield case._replace(right=sum_of([above, size.denominator]))
    for divisor, rest in _fraction(case, letter):
        if not letters_in(divisor):
            for term in (divisor, negated(divisor)):
                yield Relation(rest, case.sign, sum_of([case.right, term]))


@_mistake(
    "quotient-upside-down",
    skill="solving-equations",
    examples="12x=3 → x=4; 12/x=3 → x=1/4",
    name=_("Divides the wrong way round"),
    hint=_("Which number do you divide both sides by?"),
    advice=_("Divide by the number that the unknown is multiplied by, even if it is the larger."),
    remedy=_("Give 3x = 12 and 12x = 3 side by side, and have them check both answers."),
)
def _divide_upside_down(case: Relation, letter: str) -> Wrong:
    if not letters_in(case.right):
        for number, rest in _factor(case, letter):
            yield Relation(rest, case.sign, Quotient(number, case.right))


@_mistake(
    "denominator-as-numerator",
    skill="equations-with-denominators",
    examples="12/x=3 → x=36",
    name=_("Treats an unknown denominator as a numerator"),
    hint=_("Where is the unknown: above or below the bar?"),
    advice=_("When the unknown is below the bar, begin by multiplying both sides by it."),
    remedy=_("Have them compare x/12 = 3 with 12/x = 3, and cover x with a finger."),
)
def _lift_the_denominator(case: Relation, letter: str) -> Wrong:
    match unsigned(case.left):
        case Quotient(above, below) if has(letter, below) and not has(letter, above):
            yield case._replace(left=negated(Quotient(below, above), is_negative(case.left)))


@_mistake(
    "one-term-multiplied",
    skill="equations-with-denominators",
    examples="x/2+3=7 → x=11; 2x+6=10 → x=-1; x/2+x/3=10 → x=2; 2y=4x+6 → y=2x+6",
    name=_("Multiplies or divides only some of the terms"),
    hint=_("When you multiplied or divided, did every term take part?"),
    advice=_("Multiplying or dividing a side means doing it to every term, on both sides."),
    remedy=_("Have them put a bracket round each side before they multiply or divide."),
)
def _skip_a_term(case: Relation, letter: str) -> Wrong:
    left, sign, right = case
    for term, rest in _each_taken_out(left):
        alone = Relation(term, sign, ZERO)
        for divisor, above in _fraction(alone, letter):
            yield Relation(sum_of([above, rest]), sign, dotted(divisor, right))
        for number, unknown in _factor(alone, letter):
            if not has(letter, right) and not has(letter, rest):
                yield Relation(sum_of([unknown, rest]), sign, Quotient(right, number))
    for number, unknown in _factor(case, letter):
        for term, rest in _each_taken_out(right):
            yield Relation(unknown, sign, sum_of([Quotient(term, number), rest]))
    if (factor := common_denominator(case)) != ONE and Sum in map(type, case.sides):

        def cleared(side: Expr) -> Expr:
            terms = terms_in(side)
            return sum_of(dotted(factor, t) if _divisor(t) else t for t in terms)

        yield Relation(cleared(left), sign, cleared(right))


@_mistake(
    "negative-root-lost",
    skill="quadratic-equations",
    examples="x^2=49 → x=7; (x-1)^2=9 → x=4",
    name=_("Forgets the negative root"),
    hint=_("Is there more than one number with that square?"),
    advice=_("A negative number has a positive square too, so there are two solutions."),
    remedy=_("Ask for (−7)², and show where the graph of y = x² meets a level line."),
)
def _take_one_root(case: Relation, letter: str) -> Wrong:
    for base in _squared(case, letter):
        yield Relation(base, "=", Root(case.right))


@_mistake(
    "square-not-undone",
    skill="quadratic-equations",
    examples="x^2=36 → x=18; x^2=16 → x=+-8; x^2=9 → x=81",
    name=_("Undoes a square with something other than a root"),
    hint=_("Which number, times itself, gives that?"),
    advice=_("x² means x · x, and what undoes it is the square root."),
    remedy=_("Have them square their answer, and draw a square with the given area."),
)
def _halve_the_square(case: Relation, letter: str) -> Wrong:
    for base in _squared(case, letter):
        if is_negative(case.right):
            return
        for wrong in (Quotient(case.right, TWO), case.right, Power(case.right, TWO)):
            yield Relation(base, "=", wrong)
            yield [Relation(base, "=", one) for one in (wrong, Signed("-", wrong))]


@_mistake(
    "root-of-negative",
    skill="quadratic-equations",
    examples="x^2=-9 → x=-3; x^2=-4 → x=+-2",
    name=_("Takes the square root of a negative number"),
    hint=_("Square your answer. What sign does that get?"),
    advice=_("No square is negative, so no number fits."),
    remedy=_("Have them square a positive and a negative number, and look for a negative result."),
)
def _root_a_negative(case: Relation, letter: str) -> Wrong:
    for base in _squared(case, letter):
        if is_negative(case.right):
            root = Root(unsigned(case.right))
            plus, minus = (Relation(base, "=", one) for one in (root, negated(root)))
            yield from (minus, [plus, minus], plus)


@_mistake(
    "zero-root-lost",
    skill="quadratic-equations",
    examples="x^2=5x → x=5; x(x+3)=0 → x=-3",
    name=_("Divides by the unknown and loses zero"),
    hint=_("Did you divide by something that could be zero?"),
    advice=_("Dividing by the unknown loses the solution 0. Take it out as a factor instead."),
    remedy=_("Have them put 0 into the equation, and then factorise instead of dividing."),
)
def _divide_by_the_unknown(case: Relation, letter: str) -> Wrong:
    factors = sign_and_factors(case.left)[1]
    if case.right == ZERO and Letter(letter) in factors and len(factors) > 1:
        factors.remove(Letter(letter))
        if has(letter, rest := dotted(*factors)):
            yield case._replace(left=rest)


@_mistake(
    "roots-read-from-factors",
    skill="quadratic-equations",
    examples="(x-2)(x+3)=0 → x=-2 or x=3",
    name=_("Reads the solutions off the factors with their signs"),
    hint=_("Which number makes each bracket zero?"),
    advice=_("Set each factor equal to zero and solve: x − 2 is zero when x is 2, not −2."),
    remedy=_("Have them write one small equation for each factor, and check the solutions."),
)
def _copy_the_signs(case: Relation, letter: str) -> Wrong:
    factors = [factor for factor in sign_and_factors(case.left)[1] if has(letter, factor)]
    if case.right == ZERO and case.sign == "=" and len(factors) > 1:
        parts = (parted(factor, letter) for factor in factors)
        yield [Relation(sum_of(unknown), "=", sum_of(known)) for unknown, known in parts]


def _is_alone(case: Relation, letter: str) -> bool:
    """Whether the unknown is in a single term, which is all of the left side."""
    return has(letter, case.left) and not (isinstance(case.left, Sum) or has(letter, case.right))


def _each_taken_out(side: Expr) -> Iterator[tuple[Expr, Expr]]:
    if isinstance(side, Sum):
        terms = terms_in(side)
        for at, term in enumerate(terms):
            yield term, sum_of(terms[:at] + terms[at + 1 :])


def _divisor(term: Expr) -> Expr | None:
    size = unsigned(term)
    return size.denominator if isinstance(size, Quotient) else None


def _factor(case: Relation, letter: str) -> Iterator[tuple[Expr, Expr]]:
    """3 and x, if the left side is 3x."""
    if _is_alone(case, letter):
        number, rest = coefficient_of(case.left, letter)
        if rational_value(unsigned(number)) not in (None, 0, 1):
            yield number, rest


def _fraction(case: Relation, letter: str) -> Iterator[tuple[Expr, Expr]]:
    """4 and x, if the left side is x/4."""
    size = unsigned(case.left)
    if _is_alone(case, letter) and isinstance(size, Quotient) and has(letter, size.numerator):
        yield size.denominator, negated(size.numerator, is_negative(case.left))


def _squared(case: Relation, letter: str) -> Iterator[Expr]:
    match case:
        case Relation(Power(base, exponent), "=", right) if natural(exponent) == 2:
            if has(letter, base) and not letters_in(right) and is_simplified(right):
                yield base
