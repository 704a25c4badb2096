"""An oracle for quantities, which shares no code with the product."""

import ast
import operator
import re
from fractions import Fraction

# A metre, a gram and a second are different primes, so equal numbers have equal dimensions.
M, G, S = Fraction(1009), Fraction(1013), Fraction(1019)
PREFIXES = {"n": -9, "u": -6, "m": -3, "c": -2, "d": -1, "": 0, "h": 2, "k": 3}
SIZES = {
    prefix + name: size * Fraction(10) ** power
    for prefix, power in PREFIXES.items()
    for name, size in {"m": M, "g": G, "s": S, "l": (M / 10) ** 3}.items()
} | {"mil": 10_000 * M, "ton": 10**6 * G, "ha": (100 * M) ** 2}
SIZES |= {"min": 60 * S, "h": 3600 * S, "d": 24 * 3600 * S}
SIGNS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
SIGNS |= {ast.Div: operator.truediv, ast.Pow: operator.pow}


def amount_of(text):
    def value(node):
        match node:
            case ast.BinOp(left, sign, right):
                return SIGNS[type(sign)](value(left), value(right))
            case ast.UnaryOp(operand=operand):
                return -value(operand)
            case ast.Name(name):
                return SIZES[name]
        return Fraction(str(node.value))

    text = re.sub(r"(\d+) (\d+/\d+)", r"(\1+\2)", text)
    text = re.sub(r"(\(\S+\)|10\^\S+|[\d./]+) ([a-z][a-z/^23]*)", r"(\1*\2)", text)
    return value(ast.parse(text.replace(") (", ")+(").replace("^", "**"), mode="eval").body)


def are_the_same_amount(form, simplest):
    return amount_of(form.partition(" = ? ")[0]) == amount_of(simplest)
