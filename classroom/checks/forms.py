from collections import Counter

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import Teacher
from classroom.checks.models import topic_of
from classroom.library.sections import ticks_in
from classroom.play.models import Setup
from classroom.play.setups.cards_form import CardsForm, last_with_maths
from classroom.roster.models import SchoolClass
from classroom.ui.languages import say
from games.cards.builtin import DEFAULT_DECK, builtin_deck
from games.check.patterns import MOST_CARDS
from games.engine.settings import FITTED, LEVEL

USUAL_LEVEL = 2


class CheckForm(CardsForm):
    """It starts from the class's latest lesson."""

    level = forms.ChoiceField(
        label=_("Level"),
        help_text=_("The same for every pupil, before and after."),
        choices=lambda: [(key, say(name)) for key, name in LEVEL.options.items() if key != FITTED],
    )

    def __init__(
        self, teacher: Teacher, query: QueryDict, data: QueryDict | None, school_class: SchoolClass
    ) -> None:
        last = last_with_maths(school_class)
        super().__init__(teacher, query, data, last)
        self.initial["level"] = _level_after(last)

    @property
    def title(self) -> str:
        """Of the cards that it starts with."""
        deck = self._decks.get(self.initial["deck"])
        return topic_of(deck, ticks_in(self.initial["sections"], deck)) if deck else ""


class GiveForm(forms.Form):
    """Without `some`, it is for all who have not had it."""

    when = forms.ChoiceField(choices=[("before", "before"), ("after", "after")])
    some = forms.BooleanField(required=False)
    pupils = forms.TypedMultipleChoiceField(coerce=int, required=False)

    def __init__(self, data: QueryDict, school_class: SchoolClass) -> None:
        super().__init__(data)
        field = self.fields["pupils"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = school_class.students.values_list("pk", "name")


def _level_after(last: Setup | None) -> str:
    """The lesson's own if it is fixed, or else the nearest to the usual that has cards enough."""
    if last and last.chosen.get("level", FITTED) != FITTED:
        return str(last.chosen["level"])
    deck = (last and last.deck) or builtin_deck(DEFAULT_DECK)
    cards = Counter(form.level for value in deck.values for form in value.forms)
    enough = (level for level in (USUAL_LEVEL, 1, 3) if cards[level] >= 2 * MOST_CARDS)
    return str(next(enough, "mixed"))
