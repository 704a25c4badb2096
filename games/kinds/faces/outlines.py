"""How each shape is sketched. Lengths are in proportion, but for very flat or narrow shapes."""

import math
from typing import NamedTuple

from games.kinds.faces.data import need_possible
from games.kinds.faces.sketch import DOWN, LEFT, RIGHT, UP, Sketch

_DEPTH = 0.42 - 0.32j
"""One unit into the paper."""
_FLATTENED = 1 + 0.3j


class Length(NamedTuple):
    size: float
    text: str


def _beside(length: Length, other: Length, least: float = 0.35, most: float = 1.8) -> float:
    return min(max(length.size / other.size, least), most)


def rectangle(sketch: Sketch, width: Length, height: Length) -> None:
    top = UP * _beside(height, width)
    sketch.outline(0, 1, 1 + top, top)
    sketch.side(0, 1, width.text)
    sketch.side(1, 1 + top, height.text)


def square(sketch: Sketch, side: Length) -> None:
    rectangle(sketch, side, side)


def _with_height(sketch: Sketch, base: Length, height: Length, top: tuple[float, ...]) -> None:
    """`top` is where the upper corners are along the base, from the right."""
    up = UP * _beside(height, base, 0.5, 1.3)
    sketch.outline(0, 1, *(x + up for x in top))
    sketch.side(0, 1, base.text)
    beside = max(1, top[0]) + 0.1
    sketch.line(top[0] + up, beside + up, beside, 1, look="dashed")
    sketch.side(beside, beside + up, height.text)


def triangle(sketch: Sketch, base: Length, height: Length) -> None:
    _with_height(sketch, base, height, (0.65,))


def parallelogram(sketch: Sketch, base: Length, height: Length) -> None:
    _with_height(sketch, base, height, (1.25, 0.25))


def trapezium(sketch: Sketch, base: Length, top: Length, height: Length) -> None:
    need_possible(top.size < base.size)
    half = _beside(top, base, 0.3, 0.8) / 2
    _with_height(sketch, base, height, (0.5 + half, 0.5 - half))
    sketch.label(0.5 + UP * _beside(height, base, 0.5, 1.3), UP, top.text)


def right_triangle(sketch: Sketch, base: Length, height: Length, slant: str = "") -> None:
    top = 1 + UP * _beside(height, base, 0.45)
    sketch.outline(0, 1, top)
    sketch.angle(1, top, 0)
    sketch.side(0, 1, base.text)
    sketch.side(1, top, height.text)
    if slant:
        sketch.side(top, 0, slant)


def unknown_hypotenuse(sketch: Sketch, one: Length, other: Length) -> None:
    right_triangle(sketch, max(one, other), min(one, other), "x")


def unknown_leg(sketch: Sketch, hypotenuse: Length, leg: Length) -> None:
    need_possible(leg.size < hypotenuse.size)
    other = Length(math.sqrt(hypotenuse.size**2 - leg.size**2), "x")
    right_triangle(sketch, leg, other, hypotenuse.text)


def three_sides(sketch: Sketch, *sides: Length) -> None:
    left, right, base = sorted(sides)
    need_possible(left.size + right.size > base.size)
    along = (left.size**2 - right.size**2 + base.size**2) / (2 * base.size**2)
    top = along + UP * max(0.4, math.sqrt(max(0, (left.size / base.size) ** 2 - along**2)))
    sketch.outline(0, 1, top)
    sketch.side(0, 1, base.text)
    sketch.side(1, top, right.text)
    sketch.side(top, 0, left.text)


def similar(sketch: Sketch, width: Length, height: Length, other_width: Length) -> None:
    need_possible(width.size != other_width.size)
    up = UP * _beside(height, width, 0.6, 1.4)
    one, other = (1.0, 1.5) if width.size < other_width.size else (1.5, 1.0)
    sketch.outline(0, one, one + one * up, one * up)
    sketch.side(0, one, width.text)
    sketch.side(one * up, 0, height.text)
    left, right = one + 0.4, one + 0.4 + other
    # A smaller one is raised, so that the measure above it is clear of the larger.
    top = max(one, other) * up
    foot = top - other * up
    sketch.outline(left + foot, right + foot, right + top, left + top)
    sketch.side(right + top, left + top, other_width.text)
    sketch.side(right + foot, right + top, "x")


def _circle(sketch: Sketch, length: Length, start: float) -> None:
    sketch.ellipse(0, 1 + 1j)
    sketch.line(start, 1)
    sketch.line(0, 0, look="dot")
    sketch.label(0.15 if start == 0 else 0, UP, length.text)


def with_radius(sketch: Sketch, radius: Length) -> None:
    _circle(sketch, radius, 0)


def with_diameter(sketch: Sketch, diameter: Length) -> None:
    _circle(sketch, diameter, -1)


def box(sketch: Sketch, width: Length, depth: Length, height: Length) -> None:
    up, back = UP * _beside(height, width, 0.55, 1.4), _DEPTH * _beside(depth, width, 0.6, 1.1)
    sketch.outline(0, 1, 1 + back, 1 + back + up, back + up, up)
    sketch.line(up, 1 + up, 1 + back + up)
    sketch.line(1, 1 + up)
    sketch.side(0, 1, width.text)
    sketch.label(1 + back + up * 0.6, RIGHT, height.text)
    sketch.label(1 + back / 2 + 0.08j, RIGHT + DOWN * 0.3, depth.text)


def cube(sketch: Sketch, side: Length) -> None:
    box(sketch, side, side, side)


def cylinder(sketch: Sketch, radius: Length, height: Length) -> None:
    up = UP * _beside(height, radius, 1, 2)
    sketch.ellipse(0, _FLATTENED, "", far="dashed")
    sketch.ellipse(up, _FLATTENED)
    sketch.line(LEFT, LEFT + up)
    sketch.line(RIGHT, RIGHT + up)
    sketch.line(up, up + 1)
    sketch.line(up, up, look="dot")
    sketch.label(up + 0.5 + UP * _FLATTENED.imag, UP, f"r = {radius.text}")
    sketch.side(1, 1 + up, height.text)


def cone(sketch: Sketch, radius: Length, height: Length) -> None:
    top = UP * _beside(height, radius, 1.5, 2.2)
    sketch.ellipse(0, _FLATTENED, "", far="dashed")
    sketch.line(LEFT, top, RIGHT)
    sketch.line(0, 1)
    sketch.line(0, 0, look="dot")
    sketch.label(0.5 + DOWN * _FLATTENED.imag, DOWN, f"r = {radius.text}")
    sketch.line(top, top + 1.2, 1.2, 1, look="dashed")
    sketch.side(1.2, 1.2 + top, height.text)


def pyramid(sketch: Sketch, side: Length, height: Length) -> None:
    back = _DEPTH * 0.8
    middle = (1 + back) / 2
    top = middle + UP * _beside(height, side, 0.9, 1.3)
    sketch.outline(0, 1, 1 + back, top)
    sketch.line(1, top)
    sketch.line(0, back, 1 + back, look="dashed")
    sketch.line(top, middle, look="dashed")
    sketch.side(0, 1, side.text)
    sketch.label(1 + back / 2 + 0.08j, RIGHT + DOWN * 0.3, side.text)
    sketch.label(top + 0.2 + 0.15j, RIGHT, f"h = {height.text}")
