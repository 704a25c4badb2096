"""Forms that save only what was changed on them, so that two devices do not undo each other."""

from collections.abc import Iterable
from urllib.parse import parse_qsl, urlencode

from django import forms
from django.http import QueryDict

SHOWN = "shown"


class ChangedFieldsMixin(forms.BaseForm):
    def keep_untouched(self, names: Iterable[str]) -> None:
        """Call this last in `__init__`, with fields whose initial values are the stored ones.

        The page carries what they were. One that comes back the same takes what is stored by then.
        """
        stored = {name: self._as_texts(name, self[name].initial) for name in names}
        carried = urlencode({name: ",".join(texts) for name, texts in stored.items()})
        self.fields[SHOWN] = forms.CharField(
            widget=forms.HiddenInput, required=False, initial=carried
        )
        if not isinstance(self.data, QueryDict) or SHOWN not in self.data:
            return
        self.data = data = self.data.copy()
        for name, shown in parse_qsl(data.get(SHOWN) or "", keep_blank_values=True):
            if name not in stored:
                continue
            sent = self._as_texts(name, self[name].data)
            if isinstance(self.fields[name].widget, forms.CheckboxSelectMultiple):
                was = set(filter(None, shown.split(",")))
                unticked, ticked = was - set(sent), set(sent) - was
                data.setlist(name, sorted(set(stored[name]) - unticked | ticked))
            elif sent == [shown]:
                data.setlist(name, stored[name])
        data[SHOWN] = carried

    def _as_texts(self, name: str, value: object) -> list[str]:
        value = self.fields[name].prepare_value(value)
        values = value if isinstance(value, list) else [value]
        return ["" if one is None else str(one) for one in values]
