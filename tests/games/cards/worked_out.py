"""The faces of geometry, chance, data and proportion, worked out in other ways than the product's.

Outcomes are listed and counted, areas come from corners, and volumes from cross-sections.
"""

import math
import statistics
from fractions import Fraction
from itertools import combinations, pairwise, permutations, product

PI, DIE = Fraction("3.14"), range(1, 7)
CENTIMETRES = {"cm": 1, "m": 100, "km": 100_000}


def worked_out(design, data):
    """In centimetres, if it has a unit."""
    unit, way = WAYS[design]
    value = way(*(Fraction(part) for part in data if part not in CENTIMETRES))
    return f"{value * CENTIMETRES.get(data[-1], 1)}{unit}" if unit else str(value)


def area(*corners):
    return abs(sum(x * v - y * u for (x, y), (u, v) in pairwise([*corners, corners[0]]))) / 2


def rectangle(a, b):
    return area((0, 0), (a, 0), (a, b), (0, b))


def triangle(base, height):
    return area((0, 0), (base, 0), (1, height))


def disc(r):
    return PI * 2 * r * r / 2


def solid(bottom, middle, top, height):
    """Simpson's rule, which is exact for these."""
    return (bottom + 4 * middle + top) * height / 6


def pointed(base, height):
    return solid(base, base / 4, 0, height)


def surface(*edges):
    return sum(a * b for a, b in permutations(edges, 2))


def root(square):
    found = Fraction(math.isqrt(square.numerator), math.isqrt(square.denominator))
    assert found**2 == square
    return found


def hypotenuse(a, b):
    return root((a + b) ** 2 - 4 * triangle(a, b))


def leg(c, a):
    return root((c + a) * (c - a))


def chance(outcomes, counts):
    return statistics.mean(Fraction(counts(outcome)) for outcome in outcomes)


def things(wanted, others):
    return [True] * int(wanted) + [False] * int(others)


def wheel(share):
    return things(share.numerator, share.denominator - share.numerator)


def count(ways):
    return len(list(ways))


def some(number):
    return range(int(number))


def listed(*pairs):
    return [
        value for value, times in zip(pairs[::2], pairs[1::2], strict=True) for _ in some(times)
    ]


def formula(place, number, step):
    return f"({step})*n+({number - place * step})"


def only_mode(values):
    [mode] = statistics.multimode(values)
    return mode


LENGTHS = {
    "rectangle-perimeter sides-perimeter": lambda a, b: a + b + a + b,
    "square-perimeter": lambda a: a + a + a + a,
    "triangle-perimeter": lambda *sides: sum(sides) if 2 * max(sides) < sum(sides) else 0,
    "area-to-perimeter": lambda size, a: 2 * (a * a + size) / a,
    "circle-perimeter diameter-perimeter": lambda d: 4 * disc(d / 2) / d,
    "circle-perimeter-r radius-perimeter": lambda r: 2 * disc(r) / r,
    "arc": lambda angle, r: angle * PI / 180 * r,
    "similar": lambda width, height, other: height / width * other,
    "shadow": lambda pole, shadow, other: 100 * pole / shadow * other,
    "scale-real scale-up": lambda scale, length: length * scale,
    "scale-drawn scale-enlarged": lambda scale, length: length / scale,
}
AREAS = {
    "rectangle-area sides-area": rectangle,
    "square-area": lambda a: rectangle(a, a),
    "triangle-area right-triangle-area base-height-area": triangle,
    "parallelogram-area": lambda a, h: area((0, 0), (a, 0), (a + 1, h), (1, h)),
    "trapezium-area": lambda a, b, h: area((0, 0), (a, 0), (b, h), (0, h)),
    "perimeter-to-area": lambda around, a: rectangle(a, (around - a - a) / 2),
    "circle-area radius-area": disc,
    "circle-area-d diameter-area": lambda d: disc(d) / 4,
    "sector": lambda angle, r: triangle(angle * PI / 180 * r, r),
    "box-surface edges-surface": surface,
    "area-scale": lambda size, scale: rectangle(size * scale, scale),
    "area-scale-down": lambda size, scale: rectangle(size / scale, 1 / scale),
}
VOLUMES = {
    "box-volume": lambda a, b, c: rectangle(a, b) * c,
    "cube-volume": lambda a: rectangle(a, a) * a,
    "prism": lambda base, h: solid(base, base, base, h),
    "pyramid": pointed,
    "pyramid-volume": lambda a, h: pointed(rectangle(a, a), h),
    "cylinder-volume": lambda r, h: disc(r) * h,
    "cylinder": lambda d, h: disc(d) / 4 * h,
    "cone-volume": lambda r, h: pointed(disc(r), h),
    "cone": lambda d, h: pointed(disc(d) / 4, h),
    "sphere": lambda r: solid(0, disc(r), 0, 2 * r),
    "volume-scale": lambda size, scale: size * scale * scale * scale,
    "volume-scale-down": lambda size, scale: size / scale / scale / scale,
}
GEOMETRY = {
    "straight-angle line-angles triangle-angle": lambda *known: 180 - sum(known),
    "full-turn quadrilateral-angle": lambda *known: 2 * 180 - sum(known),
    "right-angle": lambda a: 90 - a,
    "isosceles-base": lambda top: 90 - top / 2,
    "isosceles-top": lambda base: 2 * (90 - base),
    "exterior-angle": lambda a, b: a + b,
    "hypotenuse diagonal walk": hypotenuse,
    "leg diagonal-side": leg,
    "squares-hypotenuse": lambda one, other: root(one + other),
    "squares-leg": lambda whole, one: root(whole - one),
    "isosceles-height": lambda side, base: leg(2 * side, base) / 2,
    "distance": lambda x, y, u, v: hypotenuse(abs(x - u), abs(y - v)),
}
CHANCES = {
    "die": lambda *faces: chance(DIE, lambda throw: throw in faces),
    "die-above": lambda a: chance(DIE, lambda throw: throw > a),
    "die-below": lambda a: chance(DIE, lambda throw: throw < a),
    "die-not": lambda a: 1 - chance(DIE, lambda throw: throw == a),
    "die-even": lambda: chance(DIE, lambda throw: throw in (2, 4, 6)),
    "die-odd": lambda: chance(DIE, lambda throw: throw in (1, 3, 5)),
    "dice-sum": lambda a: chance(product(DIE, DIE), lambda both: sum(both) == a),
    "dice-above": lambda a: chance(product(DIE, DIE), lambda both: sum(both) > a),
    "dice-below": lambda a: chance(product(DIE, DIE), lambda both: sum(both) < a),
    "dice-same": lambda: chance(product(DIE, DIE), lambda both: len(set(both)) == 1),
    "dice-both": lambda a: chance(product(DIE, DIE), lambda both: set(both) == {a}),
    "spinner lottery shots": lambda a, n: chance(things(a, n - a), bool),
    "spinner-white lottery-loss": lambda a, n: chance(things(n - a, a), bool),
    "bag lottery-blanks": lambda a, b: chance(things(a, b), bool),
    "bag-white": lambda a, b: chance(things(b, a), bool),
    "dry-day": lambda percent: chance(things(100 - percent, percent), bool),
    "spinner-twice": lambda a, n: chance(product(things(a, n - a), repeat=2), all),
    "bag-twice": lambda a, b: chance(product(things(a, b), repeat=2), all),
    "bag-two": lambda a, b: chance(combinations(things(a, b), 2), all),
    "two-wheels": lambda a, b: chance(product(wheel(a), wheel(b)), all),
    "two-wheels-lose": lambda a, b: 1 - chance(product(wheel(a), wheel(b)), any),
}
COUNTS = {
    "outfits routes ice-creams meals": lambda *choices: count(product(*map(some, choices))),
    "codes": lambda length, digits: count(product(some(digits), repeat=int(length))),
    "queue shelf": lambda n: count(permutations(some(n))),
    "medals home-and-away two-digits": lambda n: count(permutations(some(n), 2)),
    "three-medals": lambda n: count(permutations(some(n), 3)),
    "handshakes matches pairs": lambda n: count(combinations(some(n), 2)),
    "two-and-one": lambda a, b: count(product(combinations(some(a), 2), some(b))),
}
DATA = {
    "mean bars-mean": lambda *values: statistics.mean(values),
    "median bars-median": lambda *values: statistics.median(values),
    "mode": lambda *values: only_mode(values),
    "range bars-range": lambda *values: max(a - b for a, b in permutations(values, 2)),
    "frequency-mean": lambda *pairs: statistics.mean(listed(*pairs)),
    "frequency-median": lambda *pairs: statistics.median(listed(*pairs)),
    "frequency-mode": lambda *pairs: only_mode(listed(*pairs)),
}
RELATIONS = {
    "kilo-price litre-price density flow": lambda amount, total: total / amount,
    "kilo-price-grams": lambda grams, kronor: kronor / grams * 1000,
    "kilos-for": lambda price, kronor: kronor / price,
    "cost": lambda price, kilos: kilos * price,
    "cost-grams": lambda price, grams: price / 1000 * grams,
    "other-amount proportional": lambda x, y, other: other / x * y,
    "ratio": lambda total, first, second: total / (1 + second / first),
    "dots": lambda rows, fixed: formula(0, fixed, rows),
    "pattern pattern-start": lambda first, step: formula(1, first, step),
    "pattern-step": formula,
    "pattern-two": lambda n, a, other, b: formula(other, b, (a - b) / (n - other)),
}
_BY_UNIT = {
    " cm": LENGTHS,
    " cm^2": AREAS,
    " cm^3": VOLUMES,
    "": GEOMETRY | CHANCES | COUNTS | DATA | RELATIONS,
}
WAYS = {
    design: (unit, way)
    for unit, ways in _BY_UNIT.items()
    for designs, way in ways.items()
    for design in designs.split()
}
