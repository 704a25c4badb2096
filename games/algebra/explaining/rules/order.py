"""When each rule is tried. In each list, the first that fits is used."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from games.algebra.explaining.rules import (
    adding_fractions,
    brackets,
    cancelling,
    fractional_exponents,
    fractions,
    notation,
    powers,
    products,
    root_products,
    roots,
    same_base,
    sums,
)
from games.algebra.explaining.rules.setting import Setting
from games.algebra.tree import Expr, Mixed, Percent, Power, Product, Quotient, Root, Signed, Sum

Order: TypeAlias = Mapping[type, list[tuple[str, Callable[[Any, Setting], Expr | None]]]]

# Shortcuts that would be lost if the parts were simplified first.
BEFORE_THE_PARTS: Order = {
    Sum: [
        ("work-out-terms", brackets.work_out_square),
        ("add-fractions", adding_fractions.on_one_bar),
        ("add-fractions", adding_fractions.add_like_fractions),
    ],
    Signed: [("multiply-signs", products.multiply_signs_with_leading_minus)],
    Product: [
        ("multiply-by-zero", products.multiply_by_zero),
        ("multiply-powers", same_base.multiply_powers_of_number),
        ("square-of-root", root_products.root_times_itself),
        ("multiply-roots", root_products.multiply_roots),
    ],
    Quotient: [
        ("cancel", cancelling.cancel_beside_bracket),
        ("divide-powers", same_base.divide_powers_of_number),
        ("divide-roots", root_products.divide_roots),
    ],
    Power: [
        ("zero-exponent", powers.zero_exponent),
        ("power-of-power", powers.power_of_power),
        ("square-of-root", root_products.square_of_root),
    ],
    Root: [
        ("square-root", roots.root_of_square),
        ("take-out-square", roots.take_out_found_square),
        ("take-out-square", roots.take_out_square_beside_bracket),
    ],
}

AFTER_THE_PARTS: Order = {
    Mixed: [("mixed-to-fraction", notation.mixed_as_fraction)],
    Percent: [
        ("percent-to-decimal", notation.percent_as_decimal),
        ("percent-to-fraction", notation.percent_as_fraction),
    ],
    Signed: [("two-signs", sums.two_signs), ("minus-bracket", brackets.minus_bracket)],
    Sum: [
        ("two-signs", sums.two_signs),
        ("minus-bracket", brackets.minus_bracket),
        ("plus-bracket", brackets.plus_bracket),
        ("add-negative", sums.add_below_zero),
        ("add-decimals", sums.add_decimals),
        ("add", sums.add_numbers),
        ("collect-like-terms", sums.collect_like_terms),
        ("add-zero", sums.add_zero),
        ("fraction-to-decimal", notation.fractions_as_decimals),
        ("decimal-to-fraction", notation.decimals_as_fractions),
        ("factorise", adding_fractions.factorise_denominators),
        ("common-denominator", adding_fractions.common_denominator),
    ],
    Product: [
        ("multiply-signs", products.multiply_signs),
        ("multiply-by-one", products.multiply_by_one),
        ("multiply-terms", products.multiply_terms),
        ("multiply-decimals", products.multiply_decimals),
        ("multiply", products.multiply_numbers),
        ("fraction-to-decimal", notation.fractions_as_decimals),
        ("decimal-to-fraction", notation.decimals_as_fractions),
        ("multiply-powers", same_base.multiply_powers),
        ("conjugate-rule", brackets.conjugate_rule),
        ("multiply-brackets", brackets.multiply_brackets),
        ("distribute", brackets.distribute),
        ("multiply-fractions", fractions.multiply_fractions),
    ],
    Quotient: [
        ("divide", products.divide_zero),
        ("divide", products.divide_by_one),
        ("divide-signs", products.divide_signs),
        ("divide-decimals", products.divide_decimals),
        ("divide", products.divide_numbers),
        ("add-fractions", adding_fractions.join_inner_fractions),
        ("divide-fractions", fractions.divide_fractions),
        ("divide-each-term", cancelling.divide_each_term),
        ("clear-decimals", notation.clear_decimals),
        ("decimal-to-fraction", notation.decimals_as_fractions),
        ("cancel", cancelling.cancel_letters),
        ("reduce-fraction", cancelling.reduce_fraction),
        ("divide-powers", same_base.divide_powers),
        ("factorise", cancelling.factorise_to_cancel),
        ("common-factor", cancelling.take_out_common_factor),
        ("rationalise", root_products.rationalise),
    ],
    Power: [
        ("exponent-one", powers.exponent_one),
        ("power", powers.power_of_number),
        ("power-of-ten", notation.power_of_ten),
        ("negative-exponent", powers.negative_exponent),
        ("power-of-product", powers.power_of_product),
        ("negative-base", powers.negative_base),
        ("square-rule", brackets.square_rule),
        ("split-power", brackets.power_of_bracket),
        ("power-of-power", fractional_exponents.root_as_exponent),
        ("exponent-as-root", fractional_exponents.exponent_as_root),
        ("power-of-fraction", powers.power_of_fraction),
        ("base-as-power", fractional_exponents.base_as_power),
        ("take-out-power", fractional_exponents.take_out_whole_power),
    ],
    Root: [
        ("square-root", roots.square_root),
        ("find-square-factor", roots.find_square_factor),
        ("take-out-square", roots.take_out_square),
        ("factorise", roots.factorise_under_root),
        ("power-of-power", fractional_exponents.root_as_exponent),
        ("root-of-fraction", roots.root_of_fraction),
        ("decimal-to-fraction", roots.decimal_under_root),
    ],
}

# Only when nothing else is left to do anywhere, and from the outside in.
LAST: Order = {
    shape: [("negative-exponent", powers.move_across_the_bar)]
    for shape in (Power, Product, Quotient)
}
