"""The choice of a deck and its sections, for work that a pupil does alone."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import Teacher
from classroom.library.sections import SectionsField, as_sent
from classroom.play.models import Setup
from classroom.play.setups.deck_choice import DeckChoice
from classroom.roster.models import SchoolClass
from games.cards.builtin import DEFAULT_DECK
from games.cards.deck import Deck


class CardsForm(forms.Form):
    """The address can name a deck and sections. Else `last` is the start.

    Its page needs `play/cards-form.js`, which fetches the sections of another deck.
    """

    deck = forms.ChoiceField(
        label=_("Deck"),
        error_messages={"invalid_choice": _("That deck is gone, or is a draft. Choose another.")},
    )
    sections = SectionsField()

    def __init__(
        self, teacher: Teacher, query: QueryDict, data: QueryDict | None, last: Setup | None
    ) -> None:
        super().__init__(data)
        choice = DeckChoice(teacher)
        self._decks = choice.decks
        deck, sections = DEFAULT_DECK, []
        if last and (played := last.whole_deck):
            deck = played.id if played.id in self._decks else choice.offer(played)
            sections = as_sent(last.sections)
        if query.get("deck") in self._decks:
            deck, sections = query.get("deck", ""), query.getlist("sections")
        self.initial.update(deck=deck, sections=sections)
        field = self.fields["deck"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choice.choices

    def get_context(self) -> dict[str, Any]:
        self._offer_sections()
        return super().get_context()

    def full_clean(self) -> None:
        self._offer_sections()
        super().full_clean()

    def clean_deck(self) -> Deck:
        if (deck := self._decks.get(self.cleaned_data["deck"])) is None:
            raise forms.ValidationError(self.fields["deck"].error_messages["invalid_choice"])
        return deck

    def _offer_sections(self) -> None:
        field = self.fields["sections"]
        assert isinstance(field, SectionsField)
        field.offer(self._decks.get(self["deck"].value()))


def last_with_maths(school_class: SchoolClass) -> Setup | None:
    """That of the class's latest lesson with a maths deck."""
    latest = school_class.lessons.exclude(setup__deck_json="").select_related("setup").first()
    return latest.setup if latest else None
