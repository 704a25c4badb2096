"""A drawing as SVG. Its text is 12 units high, so a unit is a pixel at its smallest size."""

from collections.abc import Callable, Iterable
from html import escape
from typing import NamedTuple, TypeAlias

EM = 12
WIDTH, HEIGHT = 90, 54
"""The room under a line that says what is asked, on a card in a phone's hand."""

Point: TypeAlias = complex
"""x is the real part, and y, which grows downwards, the imaginary."""

_WIDTHS = {" ": 3.2, ".": 3, ",": 3, "°": 4.6, "m": 10.4, "c": 5.7, "/": 4}
_DIGIT_WIDTH = 7.2
_MIDDLE_TO_BASELINE = 4.2


class Label(NamedTuple):
    middle: Point
    text: str


class Drawing(NamedTuple):
    height: float
    marks: str
    labels: tuple[Label, ...] = ()

    def svg(self, localised: Callable[[str], str]) -> str:
        labels = "".join(
            f'<text x="{_short(at.real)}" y="{_short(at.imag + _MIDDLE_TO_BASELINE)}">'
            f"{escape(localised(text))}</text>"
            for at, text in self.labels
        )
        size = f'width="{WIDTH / EM}em" height="{self.height / EM:.2f}em"'
        box = f'viewBox="0 0 {WIDTH} {_short(self.height)}"'
        return f'<svg {size} {box} aria-hidden="true">{self.marks}{labels}</svg>'


def text_width(text: str) -> float:
    return sum(_WIDTHS.get(character, _DIGIT_WIDTH) for character in text)


def path(steps: str | Iterable[str], look: str = "") -> str:
    """The looks are classes in ui/faces.css."""
    return f'<path{_class(look)} d="{"".join(steps)}"/>'


def circle(middle: Point, radius: float, look: str = "") -> str:
    at = f'cx="{_short(middle.real)}" cy="{_short(middle.imag)}"'
    return f'<circle{_class(look)} {at} r="{_short(radius)}"/>'


def line(*points: Point) -> str:
    return "M" + " ".join(map(_pair, points))


def polygon(*points: Point) -> str:
    return line(*points) + "Z"


def box(corner: Point, width: float, height: float) -> str:
    return f"M{_pair(corner)}h{_short(width)}v{_short(height)}h{_short(-width)}Z"


def arc_to(end: Point, radii: Point, *, clockwise: bool = True) -> str:
    """Of at most half a turn."""
    return f"A{_pair(radii)} 0 0 {clockwise:d} {_pair(end)}"


def _class(look: str) -> str:
    return f' class="{look}"' if look else ""


def _pair(point: Point) -> str:
    return f"{_short(point.real)} {_short(point.imag)}"


def _short(number: float) -> str:
    return f"{round(number, 1) + 0:g}"
