"""A shape with its measures, drawn in its own units and then made as large as the card allows."""

import cmath
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from games.kinds.faces.data import need_room
from games.kinds.faces.drawing import (
    HEIGHT,
    WIDTH,
    Drawing,
    Label,
    Point,
    arc_to,
    line,
    path,
    polygon,
    text_width,
)

UP, DOWN, LEFT, RIGHT = -1j, 1j, -1 + 0j, 1 + 0j

Place = Callable[[Point], Point]

_HALF_A_LINE, _GAP = 5, 2.5
_SMALLEST, _LARGEST = 22, 86
_ARC, _SQUARE = 8, 5


@dataclass
class Sketch:
    _points: list[Point] = field(default_factory=list)
    _marks: list[Callable[[Place], str]] = field(default_factory=list)
    _labels: list[tuple[Point, Point, str]] = field(default_factory=list)

    def outline(self, *corners: Point, look: str = "pale") -> None:
        self._points += corners
        self._marks.append(lambda place: path(polygon(*map(place, corners)), look))

    def line(self, *points: Point, look: str = "") -> None:
        self._points += points
        self._marks.append(lambda place: path(line(*map(place, points)), look))

    def ellipse(self, middle: Point, radii: Point, look: str = "pale", *, far: str = "") -> None:
        """`far` is the look of the upper half, where that is hidden."""
        self._points += [middle - radii, middle + radii]

        def mark(place: Place) -> str:
            left, right = place(middle - radii.real), place(middle + radii.real)
            size = place(radii) - place(0)
            near, back = line(right) + arc_to(left, size), arc_to(right, size)
            return (
                path(near, look) + path(line(left) + back, far) if far else path(near + back, look)
            )

        self._marks.append(mark)

    def label(self, at: Point, towards: Point, text: str) -> None:
        """Just clear of a line through the point, on that side of it."""
        towards /= abs(towards)
        clear = abs(towards.real) * text_width(text) / 2 + abs(towards.imag) * _HALF_A_LINE
        self._labels.append((at, towards * (clear + _GAP), text))

    def side(self, start: Point, end: Point, text: str) -> None:
        """To the right of one who walks from the start, so outside an anticlockwise outline."""
        self.label((start + end) / 2, (end - start) * 1j, text)

    def angle(self, corner: Point, one: Point, other: Point, text: str = "") -> None:
        """From one leg anticlockwise to the other. Without a text it is a right angle."""
        first, second = ((leg - corner) / abs(leg - corner) for leg in (one, other))

        def mark(place: Place) -> str:
            at = place(corner)
            if not text:
                return path(line(*(at + _SQUARE * to for to in (first, first + second, second))))
            bow = arc_to(at + _ARC * second, complex(_ARC, _ARC), clockwise=False)
            return path(line(at, at + _ARC * first) + bow + "Z", "shaded")

        self._marks.append(mark)

    def label_in_angle(self, corner: Point, start: float, end: float, text: str) -> None:
        """Between two directions, in degrees."""
        half = math.radians(end - start) / 2
        reach = max(
            _ARC + 3 + text_width(text) / 2, min(38, 7.5 / math.tan(half) + text_width(text) / 2)
        )
        self._labels.append((corner, reach * direction((start + end) / 2), text))

    def drawn(self) -> Drawing:
        low, high = _bounds(self._points)
        extent = max((high - low).real, (high - low).imag)
        for size in range(_LARGEST, _SMALLEST - 1, -4):
            scale = size / extent
            low, high = _bounds(list(self._reach(scale)))
            if fits := (high - low).real <= WIDTH - 1 and (high - low).imag <= HEIGHT:
                break
        need_room(fits)
        shift = complex((WIDTH - low.real - high.real) / 2, 1.5 - low.imag)
        marks = "".join(mark(lambda point: point * scale + shift) for mark in self._marks)
        labels = (Label(at * scale + shift + off, text) for at, off, text in self._labels)
        return Drawing((high - low).imag + 3, marks, tuple(labels))

    def _reach(self, scale: float) -> Iterator[Point]:
        yield from (point * scale for point in self._points)
        for at, off, text in self._labels:
            half = complex(text_width(text) / 2, _HALF_A_LINE)
            yield from (at * scale + off - half, at * scale + off + half)


def direction(degrees: float) -> Point:
    """Anticlockwise from the right, as on paper."""
    return cmath.rect(1, -math.radians(degrees))


def _bounds(points: list[Point]) -> tuple[Point, Point]:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return complex(min(xs), min(ys)), complex(max(xs), max(ys))
