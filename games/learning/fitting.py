"""Which forms a player is dealt: those of their level, and first those that they miss."""

from collections.abc import Sequence
from statistics import median_low

from msgspec import Struct

from games.cards.deck import ABOVE_STARTER, LEVELS, STARTER, Deck, Form
from games.learning.evidence import skills_of
from games.learning.mastery import MASTERED, Mastery

FIRST_LEVEL = ABOVE_STARTER[0]
# Two wrong first tries close together go down a level, and eight right ones go up. A pupil
# settles where about four in five go right.
A_WRONG_TRY, TO_GO_DOWN, TO_GO_UP = -4, -5, 8
_TO_START_FROM = 5


class Footing(Struct, frozen=True, gc=False):
    """A pupil's level, as it moves from one first try to the next."""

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


def level_for(deck: Deck, latest: Sequence[tuple[int, bool]]) -> int:
    """From the level and the outcome of a pupil's latest first tries, the oldest first."""
    levels = [level for level, _is_right in latest]
    footing = Footing(median_low(levels[:_TO_START_FROM] or [FIRST_LEVEL]), follows_results=True)
    for level, is_right in latest:
        assert footing.level is not None
        # Neither an easier card that went right nor a harder that went wrong is news.
        if level >= footing.level if is_right else level <= footing.level:
            footing = footing.after(is_right)
    in_deck = [form.level for value in deck.values for form in value.forms]
    return max(footing.level or STARTER, min(in_deck, default=STARTER))


def neediest_first(shuffled: Sequence[Form], deck: Deck, mastery: Mastery) -> Sequence[Form]:
    """Forms with a skill that has been tried and not mastered. Otherwise the order stands."""
    if not mastery:
        return shuffled
    return sorted(shuffled, key=lambda form: ease_of(form, deck, mastery))


def ease_of(form: Form, deck: Deck, mastery: Mastery) -> float:
    """The mastery of the form's weakest tried skill. All that are mastered count alike."""
    return min((MASTERED, *(mastery.get(skill, 1) for skill in skills_of(form.text, deck.kind))))
