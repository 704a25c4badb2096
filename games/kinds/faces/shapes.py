"""A shape with measures: its perimeter, area or volume, or a missing side."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from games.algebra.explaining import Mistake, Rule
from games.kinds.faces import mistakes as m
from games.kinds.faces import outlines
from games.kinds.faces.data import LENGTH_UNITS, need_possible, numbers, written
from games.kinds.faces.face import Design, Face, Picture
from games.kinds.faces.sketch import Sketch
from games.kinds.faces.words import SCALE
from games.messages import Message
from games.messages import gettext_noop as _


class _Asked(NamedTuple):
    question: str
    power: int
    """Of the answer's unit."""
    rule: Rule


_SIDE = _("How long is x?")
_PERIMETER = _Asked(_("Perimeter?"), 1, Rule("find-perimeter", _("Go round it"), "perimeter"))
_AREA = _Asked(_("Area?"), 2, Rule("find-area", _("Use the formula for the area"), "area"))
_SURFACE = _Asked(_("Surface area?"), 2, Rule("find-surface", _("Add up all six faces"), "area"))
_VOLUME = _Asked(
    _("Volume?"), 3, Rule("find-volume", _("Use the formula for the volume"), "volume")
)
_PYTHAGORAS = _Asked(_SIDE, 1, Rule("use-pythagoras", _("Use Pythagoras' theorem"), "pythagoras"))
_SIMILAR = _Asked(_("Similar. How long is x?"), 1, SCALE)
_CIRCUMFERENCE = _PERIMETER._replace(
    question=_("Perimeter? π\u00a0≈\u00a03.14"),
    rule=Rule("find-circumference", _("Multiply the diameter by π"), "perimeter"),
)
_ROUND_AREA = _AREA._replace(question=_("Area? π\u00a0≈\u00a03.14"))
_ROUND_VOLUME = _VOLUME._replace(question=_("Volume? π\u00a0≈\u00a03.14"))

_RECTANGLE = _("A rectangle with the sides %(a)s and %(b)s.")
_SQUARE = _("A square with the side %(a)s.")
_RADIUS = _("A circle with the radius %(a)s.")
_DIAMETER = _("A circle with the diameter %(a)s.")
_BOX = _("A box with the edges %(a)s, %(b)s and %(c)s.")
_GAP = re.compile(r"([abc])(\^?)")


def _shape(
    design_id: str,
    example: str,
    asked: _Asked,
    outline: Callable[..., None],
    description: str,
    formula: str,
    misreadings: Mapping[Mistake, str],
) -> Design:
    """The formulas have a, b and c for the lengths. A unit after the lengths is optional."""
    count = len(example.split()) - 1

    def read(data: list[str]) -> Face:
        unit = data[-1] if data and data[-1] in LENGTH_UNITS else ""
        sizes = numbers(data[:-1] if unit else data, count)
        need_possible(all(size > 0 and "/" not in written(size) for size in sizes))
        plain = dict(zip("abc", map(written, sizes), strict=False))
        texts = {name: f"{number} {unit}".strip() for name, number in plain.items()}
        sketch = Sketch()
        outline(sketch, *map(outlines.Length, map(float, sizes), texts.values()))
        picture = Picture(Message(asked.question), sketch.drawn(), Message(description, **texts))
        # The pupil types a number before the unit that is asked for, whatever they worked out.
        after = f" {unit}^{asked.power}".removesuffix("^1") if unit else ""
        wrong = {one: f"({_filled(text, plain)}){after}" for one, text in misreadings.items()}
        return Face(picture, _filled(formula, texts), wrong, "quantities" if unit else "")

    return Design(design_id, "shape", example, asked.rule, read)


def _filled(formula: str, lengths: Mapping[str, str]) -> str:
    def length(gap: re.Match[str]) -> str:
        text, power = lengths[gap[1]], gap[2]
        is_bracketed = " " in text and (power or formula[: gap.start()].endswith("/"))
        return (f"({text})" if is_bracketed else text) + power

    return _GAP.sub(length, formula)


# fmt: off
DESIGNS = (
    _shape("rectangle-perimeter", "6 4 cm", _PERIMETER, outlines.rectangle, _RECTANGLE, "2*a+2*b",
           {m.OTHER_MEASURE: "a*b", m.SIDES_LEFT_OUT: "a+b"}),
    _shape("square-perimeter", "5 cm", _PERIMETER, outlines.square, _SQUARE, "4*a",
           {m.OTHER_MEASURE: "a*a", m.SIDES_LEFT_OUT: "a+a"}),
    _shape("triangle-perimeter", "5 6 7 cm", _PERIMETER, outlines.three_sides,
           _("A triangle with the sides %(a)s, %(b)s and %(c)s."), "a+b+c",
           {m.OTHER_MEASURE: "a*b/2"}),
    _shape("circle-perimeter", "10 cm", _CIRCUMFERENCE, outlines.with_diameter, _DIAMETER, "3.14*a",
           {m.RADIUS_OR_DIAMETER: "2*3.14*a", m.OTHER_MEASURE: "3.14*(a/2)^2"}),
    _shape("circle-perimeter-r", "5 cm", _CIRCUMFERENCE, outlines.with_radius, _RADIUS, "3.14*2*a",
           {m.RADIUS_OR_DIAMETER: "3.14*a", m.OTHER_MEASURE: "3.14*a^2"}),

    _shape("rectangle-area", "6 4 cm", _AREA, outlines.rectangle, _RECTANGLE, "a*b",
           {m.OTHER_MEASURE: "2*a+2*b"}),
    _shape("square-area", "5 cm", _AREA, outlines.square, _SQUARE, "a*a", {m.OTHER_MEASURE: "4*a"}),
    _shape("triangle-area", "6 4 cm", _AREA, outlines.triangle,
           _("A triangle with the base %(a)s and the height %(b)s."), "(a*b)/2",
           {m.NOT_DIVIDED: "a*b"}),
    _shape("right-triangle-area", "6 4 cm", _AREA, outlines.right_triangle,
           _("A right triangle with the legs %(a)s and %(b)s."), "(a*b)/2", {m.NOT_DIVIDED: "a*b"}),
    _shape("parallelogram-area", "6 4 cm", _AREA, outlines.parallelogram,
           _("A parallelogram with the base %(a)s and the height %(b)s."), "a*b",
           {m.OTHER_MEASURE: "2*a+2*b"}),
    _shape("trapezium-area", "8 4 3 cm", _AREA, outlines.trapezium,
           _("A trapezium with the parallel sides %(a)s and %(b)s, and the height %(c)s."),
           "((a+b)*c)/2", {m.NOT_DIVIDED: "(a+b)*c"}),
    _shape("circle-area", "3 cm", _ROUND_AREA, outlines.with_radius, _RADIUS, "3.14*a^2",
           {m.OTHER_MEASURE: "3.14*2*a", m.RADIUS_OR_DIAMETER: "3.14*(2*a)^2"}),
    _shape("circle-area-d", "6 cm", _ROUND_AREA, outlines.with_diameter, _DIAMETER, "3.14*(a/2)^2",
           {m.RADIUS_OR_DIAMETER: "3.14*a^2", m.OTHER_MEASURE: "3.14*a"}),
    _shape("box-surface", "5 3 2 cm", _SURFACE, outlines.box, _BOX, "2*(a*b+a*c+b*c)",
           {m.OTHER_MEASURE: "a*b*c", m.SIDES_LEFT_OUT: "a*b+a*c+b*c"}),

    _shape("box-volume", "5 3 2 cm", _VOLUME, outlines.box, _BOX, "a*b*c",
           {m.OTHER_MEASURE: "2*(a*b+a*c+b*c)"}),
    _shape("cube-volume", "3 cm", _VOLUME, outlines.cube, _("A cube with the edge %(a)s."), "a^3",
           {m.OTHER_MEASURE: "6*a^2"}),
    _shape("cylinder-volume", "2 5 cm", _ROUND_VOLUME, outlines.cylinder,
           _("A cylinder with the radius %(a)s and the height %(b)s."), "3.14*a^2*b",
           {m.OTHER_MEASURE: "3.14*2*a*b", m.RADIUS_OR_DIAMETER: "3.14*(2*a)^2*b"}),
    _shape("cone-volume", "3 5 cm", _ROUND_VOLUME, outlines.cone,
           _("A cone with the radius %(a)s and the height %(b)s."), "(3.14*a^2*b)/3",
           {m.NOT_DIVIDED: "3.14*a^2*b"}),
    _shape("pyramid-volume", "4 6 cm", _VOLUME, outlines.pyramid,
           _("A pyramid with a square base of the side %(a)s, and the height %(b)s."), "(a^2*b)/3",
           {m.NOT_DIVIDED: "a^2*b"}),

    _shape("hypotenuse", "3 4 cm", _PYTHAGORAS, outlines.unknown_hypotenuse,
           _("A right triangle with the legs %(a)s and %(b)s, and the hypotenuse x."),
           "sqrt(a^2+b^2)", {m.SQUARES_LEFT_OUT: "a+b", m.ROOT_LEFT_OUT: "a^2+b^2"}),
    _shape("leg", "13 12 cm", _PYTHAGORAS, outlines.unknown_leg,
           _("A right triangle with the hypotenuse %(a)s, and the legs %(b)s and x."),
           "sqrt(a^2-b^2)", {m.SQUARES_LEFT_OUT: "a-b", m.ROOT_LEFT_OUT: "a^2-b^2"}),
    _shape("similar", "2 3 6 cm", _SIMILAR, outlines.similar,
           _("Two rectangles: one %(a)s wide and %(b)s high, the other %(c)s wide and x high."),
           "(c/a)*b", {m.ADDED_NOT_SCALED: "b+c-a", m.SCALED_WRONG_WAY: "a*b/c"}),
)
# fmt: on
