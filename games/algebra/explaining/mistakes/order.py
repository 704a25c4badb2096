"""The faulty rules, the most specific first: it is named when two give the same answer."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from games.algebra.explaining.mistakes import brackets, fractions, powers, sums
from games.algebra.tree import Expr, Power, Product, Quotient, Root, Signed, Sum


class Fault(NamedTuple):
    mistake: str
    shapes: tuple[type, ...]
    use: Callable[[Any], Iterator[Expr]]
    as_written: bool = False
    """A misreading of the question, which a pupil doesn't make of their own steps."""


FAULTS = (
    Fault("zero-exponent", (Power,), powers.zero_for_exponent_zero),
    Fault("negative-exponent", (Power,), powers.move_the_minus_to_the_front),
    Fault("minus-bracket", (Signed, Product), brackets.keep_later_signs),
    Fault("distribute-first-only", (Signed, Product), brackets.multiply_first_term_only),
    Fault("power-of-sum", (Power,), brackets.raise_each_term),
    Fault("no-cross-terms", (Product,), brackets.leave_out_cross_terms),
    Fault("root-of-sum", (Root,), powers.root_of_each_term),
    Fault("add-across", (Sum,), fractions.add_across),
    Fault("no-reciprocal", (Quotient,), fractions.multiply_without_turning),
    Fault("scale-both", (Product,), fractions.multiply_above_and_below),
    Fault("cancel-one-term", (Quotient,), fractions.cancel_one_term),
    Fault("multiply-exponents", (Product,), powers.multiply_the_exponents),
    Fault("divide-exponents", (Quotient,), powers.divide_the_exponents),
    Fault("add-exponents", (Power,), powers.add_the_exponents),
    Fault("power-of-product", (Power,), powers.raise_some_factors),
    Fault("minus-squared", (Power,), brackets.keep_minus_of_square),
    Fault("minus-squared", (Signed,), brackets.square_the_minus, as_written=True),
    Fault("sign-of-product", (Product, Quotient), brackets.wrong_sign_of_product),
    Fault("sign-of-product", (Product,), brackets.wrong_sign_between_brackets),
    Fault("sign-of-product", (Power,), brackets.wrong_sign_of_odd_power),
    Fault("left-to-right", (Sum,), sums.add_before_multiplying, as_written=True),
    Fault("left-to-right", (Product,), sums.multiply_before_raising, as_written=True),
    Fault("root-of-sum", (Sum,), powers.join_roots),
    Fault("sum-as-power", (Sum,), sums.add_exponents_of_like_terms),
    Fault("power-as-product", (Product,), powers.count_equal_factors),
    Fault("power-as-product", (Power,), powers.base_times_exponent),
    Fault("unlike-terms", (Sum,), sums.join_unlike_terms, as_written=True),
    Fault("unlike-terms", (Sum,), sums.join_collected_terms),
)
