"""Which forms a player is dealt: those of their level, and first those that they miss."""

from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from games.cards.deck import ABOVE_STARTER, LEVELS, Deck, Form
from games.learning.evidence import skills_of
from games.learning.mastery import AT_FIRST, MASTERED, Mastery

READY_TO_MOVE_UP = 0.6
RIGHT_ENOUGH = 0.8
# Within a match: two wrong first tries close together go down, and six right ones go up.
A_WRONG_TRY, TO_GO_DOWN, TO_GO_UP = -3, -4, 6


class Footing(Struct, frozen=True, gc=False):
    """The level of the cards that a pupil is given during a match."""

    level: int | None
    follows_results: bool
    lead: int = 0

    def after(self, is_right: bool) -> "Footing":
        if self.level is None or not self.follows_results:
            return self
        lead = self.lead + (1 if is_right else A_WRONG_TRY)
        if TO_GO_DOWN < lead < TO_GO_UP:
            return Footing(self.level, True, lead)
        level = self.level + (1 if is_right else -1)
        return Footing(min(max(level, LEVELS[0]), LEVELS[-1]), True)


def level_for(deck: Deck, mastery: Mastery, error: float) -> int:
    """Up from each level that is mastered, as long as most cards at the next would go right."""
    for level in ABOVE_STARTER[:-1]:
        known = [_weakest(form, deck, mastery, AT_FIRST) for form in _forms_at(level, deck)]
        if known and fmean(known) < READY_TO_MOVE_UP:
            return level
        needed = [len(skills_of(f.text, deck.kind)) for f in _forms_at(level + 1, deck)]
        if needed and fmean((1 - error) ** skills for skills in needed) < RIGHT_ENOUGH:
            return level
    return LEVELS[-1]


def neediest_first(shuffled: Sequence[Form], deck: Deck, mastery: Mastery) -> Sequence[Form]:
    """Forms with a skill that has been tried and not mastered. Otherwise the order stands."""
    if not mastery:
        return shuffled
    return sorted(shuffled, key=lambda form: ease_of(form, deck, mastery))


def ease_of(form: Form, deck: Deck, mastery: Mastery) -> float:
    """The mastery of the form's weakest tried skill. All that are mastered count alike."""
    return min(_weakest(form, deck, mastery, 1), MASTERED)


def _weakest(form: Form, deck: Deck, mastery: Mastery, untried: float) -> float:
    skills = skills_of(form.text, deck.kind)
    return min((mastery.get(skill, untried) for skill in skills), default=1)


def _forms_at(level: int, deck: Deck) -> list[Form]:
    return [form for value in deck.values for form in value.forms if form.level == level]
