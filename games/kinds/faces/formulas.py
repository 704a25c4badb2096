"""A pattern with equal steps, in dots or in words, whose formula in n is asked for."""

from fractions import Fraction

from games.kinds.faces import mistakes as m
from games.kinds.faces.data import bracketed, need_possible, numbers, whole, written
from games.kinds.faces.drawing import Drawing, Label, circle
from games.kinds.faces.face import Design, Face, Picture
from games.kinds.faces.lines import PATTERN
from games.kinds.faces.phrase import phrase
from games.messages import Message
from games.messages import gettext_noop as _

_MOST_ROWS, _DOT, _BETWEEN_FIGURES = 5, 7, 11


def _from(start: Fraction, step: Fraction, steps: str) -> str:
    size = "" if abs(step) == 1 else bracketed(abs(step))
    return f"{written(start)}{'-' if step < 0 else '+'}{size}{steps}"


def _dots(data: list[str]) -> Face:
    """Figure n has n columns of `step` dots, after a column that stays the same."""
    given = numbers(data, 2)
    step, fixed = whole(given[0], 1, _MOST_ROWS), whole(given[1], 0, _MOST_ROWS)
    floor, left = _DOT * max(step, fixed) - 3, 5.0 if fixed else 15.5
    marks, labels, counts = "", [], {}
    for place, name in enumerate("abc", 1):
        columns = [(fixed, "white")] * bool(fixed) + [(step, "solid")] * place
        for across, (height, look) in enumerate(columns):
            foot = complex(left + _DOT * across, floor)
            marks += "".join(circle(foot - _DOT * up * 1j, 2.5, look) for up in range(height))
        labels.append(Label(complex(left + _DOT * (len(columns) - 1) / 2, floor + 11), str(place)))
        left += _DOT * (len(columns) - 1) + _BETWEEN_FIGURES + _DOT
        counts[name] = fixed + step * place
    said = _("Figures 1, 2 and 3 of a pattern have %(a)s, %(b)s and %(c)s dots.")
    drawing = Drawing(floor + 18, marks, tuple(labels))
    picture = Picture(Message(_("Dots in figure n?")), drawing, Message(said, **counts))
    first = Fraction(fixed + step)
    wrong = {m.FIRST_AS_START: _from(first, given[0], "n")}
    return Face(picture, _from(first, given[0], "(n-1)"), wrong)


def _known(texts: tuple[str, ...]) -> tuple[Fraction, Fraction, Fraction]:
    """A place, its number and the step, from these or from two places and their numbers."""
    place, number, *more = numbers(texts, 3, 4)
    whole(place, 1, 1000)
    if len(more) == 1:
        return place, number, more[0]
    need_possible(more[0] != place)
    return place, number, (more[1] - number) / (more[0] - place)


def _formula(*texts: str) -> str:
    place, number, step = _known(texts)
    return _from(number, step, f"(n-{place})")


def _from_zero(*texts: str) -> str:
    return _from(*_known(texts)[1:], "n")


_MISREAD = {m.FIRST_AS_START: _from_zero}

# fmt: off
DESIGNS = (
    Design("dots", "pattern", "3 1", PATTERN, _dots),
    phrase("pattern-start", _("Start at %(a)s, and add %(b)s each time. Number n?"), "4 3", PATTERN,
           lambda a, b: _formula("1", a, b), {m.FIRST_AS_START: "{a}+{b}*n"}),
    phrase("pattern-step", _("Number %(a)s is %(b)s. Each step adds %(c)s. Number n?"), "2 7 3",
           PATTERN, _formula, _MISREAD),
    phrase("pattern-two",
           _("Equal steps. No.\u00a0%(a)s is %(b)s, no.\u00a0%(c)s is %(d)s. No.\u00a0n?"),
           "2 7 5 16", PATTERN, _formula, _MISREAD),
)
# fmt: on
