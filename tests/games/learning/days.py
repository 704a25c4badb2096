"""Days of tries, written as lines of text."""

import re

from games.learning.days import Try, summary_of


def tries(marks, skills=("roots",), kind="typed", level=1, **others):
    """+ is a right try, - a wrong one, and a letter or [letters] one with those mistakes."""
    parts = re.findall(r"\[\w+\]|.", marks)
    return [
        Try(
            f"card {number}", kind, mark == "+", skills, level=level,
            mistakes=tuple(mark.strip("[]+-")), **others,
        )
        for number, mark in enumerate(parts)
    ]  # fmt: skip


def days(*each):
    """A day for each list of tries, or string of marks."""
    return [summary_of(tries(one) if isinstance(one, str) else one) for one in each]
