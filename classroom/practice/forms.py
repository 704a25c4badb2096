from django import forms

from classroom.practice.warm_up import PUZZLES_AT_A_LEVEL
from games.cards.deck import LEVELS
from games.learning.fitting import TO_GO_DOWN, TO_GO_UP

TRIES = 2


class PuzzleDoneForm(forms.Form):
    """The puzzle that a pupil has just finished, and how it went."""

    level = forms.IntegerField(min_value=LEVELS[0], max_value=LEVELS[-1])
    lead = forms.IntegerField(min_value=TO_GO_DOWN, max_value=TO_GO_UP)
    number = forms.IntegerField(min_value=0, max_value=PUZZLES_AT_A_LEVEL - 1)
    misses = forms.IntegerField(min_value=0, max_value=TRIES)
