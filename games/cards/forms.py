"""Which of a value's forms a match uses."""

from collections.abc import Sequence
from itertools import cycle, islice

from games.cards.deck import Form


def forms_at(level: int | None, shuffled: Sequence[Form], count: int) -> list[str]:
    """The first forms at the level, then at the nearest ones. With no level, any will do.

    Give each player the same shuffled list, and those on one level get the same forms.
    """
    nearest = sorted(shuffled, key=lambda form: abs(form.level - level) if level else 0)
    return [form.text for form in islice(cycle(nearest), count)]
