from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from classroom.library.searching import LONGEST_SEARCH


class FilterForm(forms.Form):
    """Only drawn. A filter that the address has wrong is left out, which needs no error."""

    q = forms.CharField(
        label=_("Search"),
        max_length=LONGEST_SEARCH,
        widget=forms.SearchInput({"placeholder": _("Equations, percent, area…")}),
    )
    year = forms.ChoiceField(label=_("School year"))
    area = forms.ChoiceField(label=_("Area of maths"))
    play = forms.ChoiceField(label=_("Play with"))

    use_required_attribute = False

    def __init__(self, initial: dict[str, str], **choices: list[Any]) -> None:
        super().__init__(initial=initial)
        for name, offered in choices.items():
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = offered
