"""Form fields made from a game's own declaration of its settings."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from classroom.ui.languages import say
from games.engine.settings import OFF, AnyOf, Setting
from games.messages import Refusal

NUMBER = "number"


class SettingWidget(forms.Widget):
    """A chip for each option, and one that holds a number. Its value is the choice as text."""

    template_name = "play/setting.html"
    use_fieldset = True
    note = ""

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self.setting = setting

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        setting, text = self.setting, value or ""
        several = isinstance(setting, AnyOf)
        return {
            "name": name,
            "setting": setting,
            "several": several,
            "note": self.note,
            "ticked": list(text) if several else [text],
            "typed": None if text in setting.options else text,
        }

    def value_from_datadict(self, data: Any, files: Mapping[str, Any], name: str) -> str:
        if isinstance(self.setting, AnyOf):
            return "".join(data.getlist(name)) or OFF
        picked = data.get(name, "")
        return str(data.get(f"{name}-{NUMBER}", "") if picked == NUMBER else picked)


class SettingField(forms.Field):
    widget: SettingWidget

    def __init__(self, setting: Setting) -> None:
        widget = SettingWidget(setting)
        super().__init__(label=say(setting.label), help_text=say(setting.help), widget=widget)
        self.setting = setting

    def clean(self, value: Any) -> str:
        try:
            return self.setting.read(value)
        except Refusal:
            raise forms.ValidationError(self._advice()) from None

    def _advice(self) -> str:
        number = self.setting.number
        if number is None:
            return _("Choose one of these.")
        span = {"least": number.least, "most": number.most}
        return _("Write a whole number from %(least)s to %(most)s.") % span
