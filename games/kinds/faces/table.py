"""A table of two rows, each with a letter for its heading."""

from collections.abc import Sequence
from fractions import Fraction

from games.kinds.faces.data import need_room, written
from games.kinds.faces.drawing import WIDTH, Drawing, Label, box, line, path, text_width

_ROW, _HEADING, _PADDING = 16, 12, 2.5


def table(headings: str, top: Sequence[Fraction], bottom: Sequence[Fraction]) -> Drawing:
    columns = [(written(one), written(other)) for one, other in zip(top, bottom, strict=True)]
    widths = [max(map(text_width, column)) + _PADDING for column in columns]
    spare = WIDTH - 1 - _HEADING - sum(widths)
    need_room(spare >= 0)
    widths = [_HEADING, *(width + spare / len(widths) for width in widths)]
    labels, rules, left = [], [line(complex(0.5, 1 + _ROW), complex(WIDTH - 0.5, 1 + _ROW))], 0.5
    for width, column in zip(widths, [tuple(headings), *columns], strict=True):
        for row, text in enumerate(column):
            labels.append(Label(complex(left + width / 2, 1 + _ROW * (row + 0.5)), text))
        rules.append(box(complex(left, 1), width, 2 * _ROW))
        left += width
    heading = path(box(0.5 + 1j, _HEADING, 2 * _ROW), "pale")
    return Drawing(2 * _ROW + 2, heading + path(rules), tuple(labels))


def listed(values: Sequence[Fraction]) -> str:
    return ", ".join(map(written, values))
