"""What else teachers and textbooks call each built-in deck's topic. Searched, and never shown."""

from games.messages import gettext_noop as _

# A translation lists the words of its own language, however many they are.
SEARCH_WORDS = {
    "linear": _("simplify, expand, parentheses, variables, distributive law, algebra"),
    "quadratics": _("expand, polynomials, binomials, difference of two squares, algebra"),
    "first-equations": _("solve, linear equations, unknown, balance method, algebra"),
    "equations": _("solve, linear equations, fractions, parentheses, algebra"),
    "quadratic-equations": _("solve, second degree, null factor law, algebra"),
    "inequalities": _("solve, greater than, less than, algebra"),
    "powers": _("indices, exponent laws, base, squared"),
    "negatives": _("integers, directed numbers, signs, minus"),
    "fractions": _("common denominator, simplify fractions, equivalent fractions"),
    "arithmetic": _("BIDMAS, PEMDAS, mental arithmetic, four operations"),
    "decimals": _("place value, tenths, hundredths"),
    "factorising": _("factoring, algebraic fractions, rational expressions, algebra"),
    "scientific": _("standard form, powers of ten, kilo, mega, giga"),
    "two-letters": _("substitute, evaluate, formulas, variables, simplify, algebra"),
    "percent": _("percentages, increase, decrease, discount, multiplier"),
    "rounding": _("approximate, estimation, decimal places"),
    "words": _("writing expressions, variables, text, algebra"),
    "units": _("convert, conversion, measures, metric, weight, geometry"),
    "area-volume-units": _("convert, conversion, square metres, cubic metres, geometry"),
    "time-speed": _("velocity, compound units, convert"),
    "linear-functions": _(
        "straight line, graphs, gradient, slope, intercept, coordinates, table of values"
    ),
    "number-forms": _("number line, fractions, decimals, percent, shaded parts"),
    "patterns": _("sequences, nth term, algebra"),
    "pattern-formulas": _("sequences, nth term, general rule, algebra"),
    "proportion": _("ratio, rates, unit price, density, compound units"),
    "area-perimeter": _(
        "circumference, radius, diameter, pi, square, parallelogram, trapezium, geometry"
    ),
    "volume": _("solids, surface area, cube, cylinder, cone, pyramid, geometry"),
    "angles": _("angle sum, degrees, isosceles, exterior angle, geometry"),
    "pythagoras": _("Pythagorean theorem, right-angled triangle, hypotenuse, geometry"),
    "scale": _("maps, enlargement, similarity, scale factor, geometry"),
    "probability": _("chance, risk, outcomes, dice"),
    "counting": _("combinatorics, combinations, permutations"),
    "averages": _("statistics, average, spread, bar chart, frequency table"),
}
