"""A number as the shaded part of a figure, or as a point on a number line."""

import cmath
import math
from collections.abc import Callable
from fractions import Fraction

from games.algebra.explaining import Rule
from games.kinds.faces import mistakes as m
from games.kinds.faces.data import bracketed, need_possible, need_room, numbers, whole, written
from games.kinds.faces.drawing import (
    WIDTH,
    Drawing,
    Label,
    Point,
    arc_to,
    box,
    line,
    path,
    polygon,
    text_width,
)
from games.kinds.faces.face import Design, Face, Picture
from games.messages import Message
from games.messages import gettext_noop as _

_COUNT = Rule("count-parts", _("Count the shaded parts, and all the parts"), "reading-figures")
_STEP = Rule("count-steps", _("Find what one step is worth, and count"), "reading-figures")

MOST_SECTORS = 12
_GRID_COLUMNS = {6: 3, 8: 4, 9: 3, 10: 5, 12: 4, 15: 5, 16: 4, 18: 6, 20: 5, 24: 6, 25: 5, 50: 10}


def sectors(middle: Point, radius: float, shaded: int, parts: int) -> str:
    def sector(place: int) -> str:
        start, end = (
            middle + cmath.rect(radius, math.tau * turn / parts - math.pi / 2)
            for turn in (place, place + 1)
        )
        return line(middle, start) + arc_to(end, complex(radius, radius)) + "Z"

    return _in_two_shades([sector(place) for place in range(parts)], shaded)


def _in_two_shades(parts: list[str], shaded: int) -> str:
    return path(parts[:shaded], "shaded") + path(parts[shaded:], "white")


def _bar(shaded: int, parts: int) -> Drawing:
    width = (WIDTH - 6) / parts
    boxes = [box(complex(3 + place * width, 3), width, 22) for place in range(parts)]
    return Drawing(28, _in_two_shades(boxes, shaded))


def _circle(shaded: int, parts: int) -> Drawing:
    return Drawing(48, sectors(complex(WIDTH / 2, 24), 23, shaded, parts))


def _grid(shaded: int, parts: int) -> Drawing:
    need_possible(parts in _GRID_COLUMNS)
    columns = _GRID_COLUMNS[parts]
    rows = parts // columns
    side = min(15, 44 // rows, (WIDTH - 2) // columns)
    first = complex((WIDTH - columns * side) // 2, 1)
    corners = [first + side * complex(place % columns, place // columns) for place in range(parts)]
    return Drawing(rows * side + 2, _in_two_shades([box(at, side, side) for at in corners], shaded))


def _shaded(design_id: str, example: str, most: int, draw: Callable[[int, int], Drawing]) -> Design:
    def read(data: list[str]) -> Face:
        given = numbers(data, 2)
        parts = whole(given[1], 2, most)
        shaded = whole(given[0], 1, parts - 1)
        said = _("A figure in %(parts)s equal parts, with %(shaded)s of them shaded.")
        picture = Picture(
            Message(_("Shaded part?")),
            draw(shaded, parts),
            Message(said, parts=parts, shaded=shaded),
        )
        rest = parts - shaded
        wrong = {m.PART_TO_PART: f"{shaded}/{rest}", m.OTHER_PART: f"{rest}/{parts}"}
        return Face(picture, f"{shaded}/{parts}", wrong)

    return Design(design_id, "shaded", example, _COUNT, read)


def _number_line(data: list[str]) -> Face:
    """The two ends, the number of steps, and the step at which the arrow stands."""
    start, end, *counts = numbers(data, 4)
    need_possible(start < end)
    steps = whole(counts[0], 2, 10)
    at = whole(counts[1], 1, steps - 1)
    said = _(
        "A number line from %(start)s to %(end)s in %(steps)s equal steps. "
        "An arrow stands at the end of step %(at)s."
    )
    description = Message(said, start=data[0], end=data[1], steps=steps, at=at)
    drawing = _line_with_arrow(data[0], data[1], steps, at)

    def after(share: str) -> str:
        span = "" if end - start == 1 else f"*{bracketed(end - start)}"
        return f"{written(start)}+{share}{span}" if start else share + span

    wrong = {
        m.STEP_MISREAD: written(start + Fraction(at, 10)),
        m.MARKS_COUNTED: after(f"{at + 1}/{steps + 1}"),
        m.OTHER_PART: after(f"{steps - at}/{steps}"),
    }
    picture = Picture(Message(_("Which number?")), drawing, description)
    return Face(picture, after(f"{at}/{steps}"), wrong)


def _line_with_arrow(start: str, end: str, steps: int, at: int) -> Drawing:
    left, right = max(5, text_width(start) / 2), WIDTH - max(7, text_width(end) / 2)
    need_room(right - left >= 6 * steps and max(len(start), len(end)) <= 5)
    marks = [complex(left + (right - left) * step / steps, 20) for step in range(steps + 1)]
    reach = [6j if step in (0, steps) else 3.5j for step in range(steps + 1)]
    ticks = [line(mark - half, mark + half) for mark, half in zip(marks, reach, strict=True)]
    tip, far = marks[at] - 5j, complex(WIDTH, 20)
    axis = line(20j, far) + line(far - 3 - 2.5j, far, far - 3 + 2.5j)
    arrow = path(line(tip - 14j, tip - 5j), "bold")
    head = path(polygon(tip, tip - 3 - 6j, tip + 3 - 6j), "solid")
    labels = Label(marks[0] + 14j, start), Label(marks[-1] + 14j, end)
    return Drawing(41, path(axis) + path(ticks) + arrow + head, labels)


DESIGNS = (
    _shaded("shaded-bar", "3 8", 12, _bar),
    _shaded("shaded-circle", "2 5", MOST_SECTORS, _circle),
    _shaded("shaded-grid", "7 20", max(_GRID_COLUMNS), _grid),
    Design("number-line", "number-line", "0 1 5 2", _STEP, _number_line),
)
