"""Small SVG charts. Positions are written here, where no language turns 0.5 into 0,5."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from classroom.reports.progress.stages import SIGNS, WORDS
from games.learning.mastery import Stage

# In pixels. Widths are in per cent, so that a chart fills its box without scaling its text.
HEIGHT, BASELINE, TALLEST = 156, 118, 98
# From the top of a sparkline, in per cent.
STAGE_AT = {Stage.SECURE: 0, Stage.ON_THE_WAY: 50, Stage.PRACTISE_MORE: 100}


class Column(NamedTuple):
    value: float | None
    """None where there is too little to draw."""
    figure: str
    label: str
    note: str
    description: str
    href: str


def column_chart(columns: Sequence[Column], top: float | None = None) -> SafeString:
    """Columns from zero, each a link. Without `top`, the tallest fills the height."""
    top = top or max((column.value or 0 for column in columns), default=0) or 1
    # A first lesson should not be one column as wide as the page.
    width = 100 / max(len(columns), 6)
    drawn = "".join(_column(one, at * width, width, top) for at, one in enumerate(columns))
    axis = f'<line x2="100%" y1="{BASELINE}" y2="{BASELINE}"/>'
    return SafeString(f'<svg class="columns" width="100%" height="{HEIGHT}">{drawn}{axis}</svg>')


def sparkline(points: Sequence[tuple[int, Stage]], slots: int) -> SafeString:
    """A stage in some of the slots. The dashed line is at secure."""
    step = 100 / max(slots - 1, 1)
    places = [f"{slot * step:.0f} {STAGE_AT[stage]}" for slot, stage in points]
    stages = "; ".join(str(WORDS[stage]) for stage, _run in groupby(one for _slot, one in points))
    in_words = escape(_("Over time: %(stages)s") % {"stages": stages})
    return SafeString(
        '<svg class="sparkline" viewBox="0 0 100 100" preserveAspectRatio="none"'
        f' role="img" aria-label="{in_words}">'
        '<path class="goal" d="M0 0H100"/>'
        f'<path class="course" d="M{"L".join(places)}"/>'
        f'<path class="dots" d="M{"h0M".join(places)}h0"/></svg>'
    )


def stage_bar(stages: Mapping[Stage, int], pupils: int) -> SafeString:
    """How many of the pupils are at each stage, as a bar and in figures."""
    left, parts, figures = 0.0, "", ""
    for stage in STAGE_AT:
        if count := stages.get(stage):
            width = 100 * count / pupils
            parts += f'<rect class="{stage}" x="{left:.1f}%" width="{width:.1f}%" height="100%"/>'
            words = escape(str(WORDS[stage]))
            figures += (
                f'<span class="{stage}" role="img" aria-label="{words}: {count}">'
                f"{SIGNS[stage]}&nbsp;{count}</span>"
            )
            left += width
    return SafeString(f'<svg aria-hidden="true">{parts}</svg>{figures}')


def _column(column: Column, left: float, width: float, top: float) -> str:
    height = round(TALLEST * (column.value or 0) / top)
    middle = f"{left + width / 2:.2f}%"
    y, across = BASELINE - height, f'x="{middle}"'
    return (
        f'<a href="{escape(column.href)}"><title>{escape(column.description)}</title>'
        f'<rect class="reach" x="{left:.2f}%" width="{width:.2f}%" height="100%"/>'
        f'<rect x="{left + width * 0.16:.2f}%" y="{y}" width="{width * 0.68:.2f}%"'
        f' height="{height}" rx="2"/>'
        f'<text class="figure" {across} y="{y - 5}">{escape(column.figure)}</text>'
        f'<text {across} y="{BASELINE + 16}">{escape(column.label)}</text>'
        f'<text class="note" {across} y="{BASELINE + 32}">{escape(column.note)}</text></a>'
    )
