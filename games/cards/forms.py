"""Which of a value's forms a match uses."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import cycle, islice
from random import Random

from msgspec.structs import replace

from games.cards.deck import STARTER, Deck, Form, Value


def shuffled_forms(deck: Deck, chance: Random) -> list[list[Form]]:
    """By value. Starter forms use up no chance, so a seed deals the others as it would without."""
    others = [[form for form in value.forms if form.level != STARTER] for value in deck.values]
    shuffled = [chance.sample(forms, len(forms)) for forms in others]
    aside = Random(" ".join(form.text for forms in shuffled for form in forms))
    for value, forms in zip(deck.values, shuffled, strict=True):
        starters = [form for form in value.forms if form.level == STARTER]
        # A deck of nothing but starters has given `aside` no chance.
        forms += (aside if forms else chance).sample(starters, len(starters))
    return shuffled


def forms_at(level: int | None, shuffled: Sequence[Form], count: int) -> list[str]:
    """The first forms at the level, then at the nearest ones. No level mixes 1, 2 and 3.

    Give each player the same shuffled list, and those on one level get the same forms.
    """
    nearest = sorted(shuffled, key=partial(_distance, level))
    return [form.text for form in islice(cycle(nearest), count)]


def within_reach(level: int | None, forms: Sequence[Form], count: int) -> list[Form]:
    """Those that `forms_at` could take, in whichever order they came."""
    farthest = sorted(_distance(level, form) for form in forms)[:count][-1]
    return [form for form in forms if _distance(level, form) <= farthest]


def without_forms(deck: Deck, texts: Collection[str], cards: int) -> Deck:
    """They stay where the rest would be fewer than `cards`, or have too few different values."""

    def has_enough(is_starter: bool) -> bool:
        own = [[f for f in one.forms if (f.level == STARTER) == is_starter] for one in deck.values]
        left = [sum(form.text not in texts for form in forms) for forms in own if forms]
        return sum(left) >= cards and sum(map(bool, left)) >= min(cards, len(left) * 2 / 3)

    may_go = {is_starter: has_enough(is_starter) for is_starter in (False, True)}

    def stays(form: Form) -> bool:
        return not (form.text in texts and may_go[form.level == STARTER])

    values = (Value(value.simplest, tuple(filter(stays, value.forms))) for value in deck.values)
    return replace(deck, values=tuple(values))


def _distance(level: int | None, form: Form) -> tuple[int, bool]:
    return levels_off(form, level), form.level == STARTER


def levels_off(form: Form, level: int | None) -> int:
    return int(form.level == STARTER) if level is None else abs(form.level - level)
