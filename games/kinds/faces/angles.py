"""The missing angle v, in degrees. The angles are drawn at their true size."""

import math
from collections.abc import Callable
from itertools import accumulate, pairwise

from games.algebra.explaining import Rule
from games.kinds.faces import mistakes as m
from games.kinds.faces.data import need_possible, numbers, whole
from games.kinds.faces.drawing import Point
from games.kinds.faces.face import Design, Face, Picture
from games.kinds.faces.sketch import DOWN, UP, Sketch, direction
from games.messages import Message
from games.messages import gettext_noop as _

_RULE = Rule("use-angle-sum", _("Start from the sum of the angles"), "angles")

# A smaller angle has no room for its arc.
_SMALLEST = 10


def _triangle(sketch: Sketch, left: float, right: float, texts: tuple[str, str, str]) -> Point:
    """The texts are for the left, right and top corners. Returns the top."""
    need_possible(min(left, right, 180 - left - right) >= _SMALLEST)
    top = direction(left) * math.sin(math.radians(right)) / math.sin(math.radians(left + right))
    sketch.outline(0, 1, top)
    corners = ((0, 1, top, DOWN), (1, top, 0, DOWN), (top, 0, 1, UP))
    for (corner, one, other, side), text in zip(corners, texts, strict=True):
        if text:
            sketch.angle(corner, one, other, text)
            # Beside the base, two labels can't meet however narrow the triangle is.
            sketch.label(corner, side if side == UP else corner - one + 0.9 * DOWN, text)
    return top


def _any_triangle(sketch: Sketch, a: int, b: int) -> None:
    _triangle(sketch, a, b, (f"{a}°", f"{b}°", "v"))


def _right_triangle(sketch: Sketch, a: int) -> None:
    sketch.angle(1, _triangle(sketch, a, 90, (f"{a}°", "", "v")), 0)


def _isosceles(sketch: Sketch, base: float, texts: tuple[str, str, str]) -> None:
    top = _triangle(sketch, base, base, texts)
    for foot in (0, 1):
        middle, across = (foot + top) / 2, (top - foot) * 0.07j
        sketch.line(middle - across, middle + across)


def _from_top(sketch: Sketch, a: int) -> None:
    _isosceles(sketch, (180 - a) / 2, ("v", "", f"{a}°"))


def _from_base(sketch: Sketch, a: int) -> None:
    _isosceles(sketch, a, (f"{a}°", "", "v"))


def _exterior(sketch: Sketch, a: int, b: int) -> None:
    top = _triangle(sketch, a, 180 - a - b, (f"{a}°", "", f"{b}°"))
    sketch.line(1, 1 + 0.5 * max(1, abs(top)))
    sketch.angle(1, 2, top, "v")
    sketch.label_in_angle(1, 0, a + b, "v")


def _straight(sketch: Sketch, a: int) -> None:
    ray = 0.85 * direction(a)
    sketch.line(-1, 1)
    sketch.line(0, ray)
    sketch.angle(0, ray, -1, "v")
    sketch.label_in_angle(0, 0, a, f"{a}°")
    sketch.label_in_angle(0, a, 180, "v")


def _fan(sketch: Sketch, total: int, *given: int) -> None:
    """Angles side by side around one point, of which v is the last."""
    need_possible(_SMALLEST <= total - sum(given) < 180)
    edges = [0, *accumulate(given), total]
    for edge in edges:
        sketch.line(0, direction(edge))
    sketch.angle(0, direction(edges[-2]), direction(total), "v")
    for (start, end), text in zip(pairwise(edges), [*(f"{a}°" for a in given), "v"], strict=True):
        sketch.label_in_angle(0, start, end, text)


def _on_a_line(sketch: Sketch, a: int, b: int) -> None:
    _fan(sketch, 180, a, b)


def _full_turn(sketch: Sketch, a: int, b: int) -> None:
    _fan(sketch, 360, a, b)


def _quadrilateral(sketch: Sketch, a: int, b: int, c: int) -> None:
    """Its sides touch one circle, which any four such angles allow."""
    angles = (a, b, c, 360 - a - b - c)
    need_possible(all(40 <= angle <= 160 for angle in angles))
    reach = [1 / math.tan(math.radians(angle / 2)) for angle in angles]
    corners, heading = [0j], 0
    for n in range(3):
        corners.append(corners[-1] + direction(heading) * (reach[n] + reach[n + 1]))
        heading += 180 - angles[n + 1]
    sketch.outline(*corners)
    for n, text in enumerate((f"{a}°", f"{b}°", f"{c}°", "v")):
        sketch.angle(corners[n], corners[(n + 1) % 4], corners[n - 1], text)
        sketch.label(corners[n], 1 if n in (1, 2) else -1, text)


def _angle(
    design_id: str, example: str, draw: Callable[..., None], said: str, maths: str, wrong: str
) -> Design:
    def read(data: list[str]) -> Face:
        given = numbers([part.removesuffix("°") for part in data], len(example.split()))
        angles = dict(zip("abc", (whole(n, _SMALLEST, 170) for n in given), strict=False))
        sketch = Sketch()
        draw(sketch, *angles.values())
        description = Message(said, **{name: f"{angle}°" for name, angle in angles.items()})
        picture = Picture(Message(_("How large is v?")), sketch.drawn(), description)
        return Face(picture, maths.format(**angles), {m.WRONG_ANGLE_SUM: wrong.format(**angles)})

    return Design(design_id, "shape", example, _RULE, read, "[°º˚]|grader|degrees")


# fmt: off
DESIGNS = (
    _angle("triangle-angle", "50 60", _any_triangle,
           _("A triangle with the angles %(a)s, %(b)s and v."), "180-{a}-{b}", "360-{a}-{b}"),
    _angle("right-angle", "35", _right_triangle,
           _("A right triangle whose other angles are %(a)s and v."), "180-90-{a}", "180-{a}"),
    _angle("isosceles-base", "40", _from_top,
           _("An isosceles triangle with the top angle %(a)s and the base angle v."),
           "(180-{a})/2", "(360-{a})/2"),
    _angle("isosceles-top", "50", _from_base,
           _("An isosceles triangle with the base angle %(a)s and the top angle v."),
           "180-2*{a}", "360-2*{a}"),
    _angle("exterior-angle", "50 60", _exterior,
           _("A triangle with the angles %(a)s and %(b)s. The exterior angle at the third is v."),
           "180-(180-{a}-{b})", "360-(180-{a}-{b})"),
    _angle("straight-angle", "130", _straight,
           _("The angles %(a)s and v lie side by side on a straight line."), "180-{a}", "360-{a}"),
    _angle("line-angles", "50 60", _on_a_line,
           _("The angles %(a)s, %(b)s and v lie side by side on a straight line."),
           "180-{a}-{b}", "360-{a}-{b}"),
    _angle("full-turn", "130 150", _full_turn,
           _("The angles %(a)s, %(b)s and v make a full turn."), "360-{a}-{b}", "{a}+{b}-180"),
    _angle("quadrilateral-angle", "80 100 70", _quadrilateral,
           _("A quadrilateral with the angles %(a)s, %(b)s, %(c)s and v."),
           "360-{a}-{b}-{c}", "{a}+{b}+{c}-180"),
)
# fmt: on
