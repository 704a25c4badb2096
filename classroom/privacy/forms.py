import unicodedata

from django import forms
from django.http import QueryDict
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from classroom.privacy.periods import MONTHS


def _months() -> list[tuple[int, str]]:
    return [(n, ngettext("%(count)s month", "%(count)s months", n) % {"count": n}) for n in MONTHS]


class RetentionForm(forms.Form):
    months = forms.TypedChoiceField(label=_("Keep pupils' data for"), choices=_months, coerce=int)


class ErasureForm(forms.Form):
    """Typing the name shows that the teacher has read whose page this is."""

    name = forms.CharField(widget=forms.TextInput({"autocomplete": "off"}))

    def __init__(self, wanted: str, data: QueryDict | None) -> None:
        super().__init__(data)
        self._wanted = wanted
        label = _("Type <bdi>%(name)s</bdi> to confirm") % {"name": escape(wanted)}
        self.fields["name"].label = SafeString(label)

    def clean_name(self) -> str:
        if _plain(self.cleaned_data["name"]) != _plain(self._wanted):
            raise forms.ValidationError(_("That is not the name above. Nothing was erased."))
        return self._wanted


def _plain(name: str) -> str:
    """Without case, accents or punctuation, which a keyboard may lack."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
