from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.accounts.colleague_form import ColleagueForm
from classroom.accounts.models import Teacher
from classroom.roster.names import sort_key


class OfferForm(ColleagueForm):
    with_decks = forms.BooleanField(required=False, initial=True)

    def __init__(self, owner: Teacher, data: Any) -> None:
        super().__init__(owner, data)
        self.classes = sorted(owner.classes.all(), key=lambda c: (c.archived, sort_key(c.name)))
        ticked = data.getlist("class") if data else None
        self.ticked = [one for one in self.classes if ticked is None or str(one.pk) in ticked]

    def clean(self) -> None:
        if not (self.ticked or self.cleaned_data["with_decks"]):
            raise forms.ValidationError(_("Tick what you want to hand over."))
