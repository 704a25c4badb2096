"""The settings of a lesson, of one table in it, and of a teacher's trial."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import Teacher
from classroom.library.finding import BOTS
from classroom.library.sections import as_sent
from classroom.play.models import (
    BY_HAND,
    USUAL_LENGTH,
    Grouping,
    Lesson,
    SavedPreset,
    Setup,
    TablePlan,
)
from classroom.play.setups import presets
from classroom.play.setups.cards_form import last_with_maths
from classroom.play.setups.length import LENGTH
from classroom.play.setups.setting_fields import SettingField
from classroom.play.setups.setup_form import SetupForm
from classroom.roster.models import SchoolClass
from classroom.ui.languages import say
from games.engine.players import Strength
from games.messages import Refusal


class LessonForm(SetupForm):
    table_size = forms.TypedChoiceField(
        label=_("Pupils at a table"),
        help_text=_("Some tables get one more or fewer, so that nobody is left over."),
        coerce=int,
    )
    grouping = forms.ChoiceField(
        label=_("Who sits together"),
        help_text=_("A pupil's level is the one that you have set, or else follows the results."),
        choices=Grouping,
        initial=Grouping.RANDOM,
    )

    def __init__(
        self,
        teacher: Teacher,
        query: QueryDict,
        data: QueryDict | None,
        start: Lesson | SavedPreset | None,
        lesson: Lesson | None,
        school_class: SchoolClass,
    ) -> None:
        """`lesson` is the class's open one."""
        self._start, self._school_class = start, school_class
        last, in_use = (one.setup if one else None for one in (start, lesson))
        super().__init__(teacher, query, data, last, in_use)
        if not teacher.is_paired:
            self._link_to_library(school_class.pk)
        self.fields = {"length": SettingField(LENGTH), **self.fields}
        self.fields["length"].disabled = data is not None and "length" not in data
        unchosen = BY_HAND if lesson else USUAL_LENGTH
        self.initial["length"] = (start and start.length) or unchosen
        self._offer("table_size", [(size, size) for size in self.game.players])
        self.initial["table_size"] = self.game.best_players
        if start:
            self.initial["grouping"] = start.grouping
            if start.setup.game is self.game:
                self.initial["table_size"] = start.table_size
        if start and start == lesson and start.setup.game is self.game:
            self._as_in_use += ["table_size", "grouping"]
        if start and start == lesson:
            self._as_in_use.append("length")
        # A preset is saved as the page shows it.
        self.keep_untouched([] if data and "keep" in data else self._as_in_use)

    @property
    def saved_preset(self) -> SavedPreset | None:
        """The teacher's own that the form started from, while the page has its values."""
        start = self._start
        if not (isinstance(start, SavedPreset) and start.setup.game is self.game):
            return None
        rest = {name: getattr(start, name) for name in ("table_size", "grouping", "length")}
        rest["deck"] = self._deck_from(start.setup, "", is_in_use=False)
        rest["sections"] = as_sent(start.setup.sections)
        return start if self._shows(start.setup.chosen | rest) else None

    def settings(self) -> tuple[Setup, int, str, str]:
        chosen = self.cleaned_data
        return self.setup(), chosen["table_size"], chosen["grouping"], chosen["length"]

    def has_settings_of(self, lesson: Lesson) -> bool:
        rest = lesson.table_size, lesson.grouping, lesson.length or BY_HAND
        return self.has_setup(lesson.setup) and self.settings()[1:] == rest

    def _keeps_plain_cards(self, last: Setup) -> bool:
        return isinstance(self._start, SavedPreset) or super()._keeps_plain_cards(last)

    def _earlier_setup(self) -> Setup | None:
        return last_with_maths(self._school_class)


class TableForm(SetupForm):
    def __init__(
        self, teacher: Teacher, query: QueryDict, data: QueryDict | None, plan: TablePlan
    ) -> None:
        query = query.copy()
        query["game"] = plan.lesson.setup.game_id
        super().__init__(teacher, query, data, plan.setup, plan.setup)
        self.keep_untouched(self._as_in_use)


class PresetForm(forms.Form):
    preset_name = forms.CharField(
        label=_("Keep these settings as a preset"),
        help_text=_("Give it a name of at most 40 characters. One of the same name is replaced."),
        max_length=40,
        widget=forms.TextInput({"data-enter": "keep"}),
    )

    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data)
        self.fields["preset_name"].required = data is not None and "keep" in data

    def save(self, teacher: Teacher, form: LessonForm) -> int | None:
        """The preset's id. None without a name, or where it is refused with an error."""
        if name := self.cleaned_data["preset_name"]:
            try:
                return presets.save(teacher, name, *form.settings())
            except Refusal as refusal:
                self.add_error("preset_name", say(refusal.message))
        return None


class TrialForm(SetupForm):
    bots = forms.TypedChoiceField(
        label=_("Bots"), help_text=_("How many you play against."), coerce=int, initial=2
    )
    strength = forms.TypedChoiceField(
        label=_("Strength"),
        help_text=_("A weak bot misses chances and makes mistakes. A strong one never does."),
        choices=list(zip(Strength, (_("Weak"), _("Medium"), _("Strong")), strict=True)),
        coerce=Strength,
        initial=Strength.MEDIUM,
    )

    def __init__(
        self, teacher: Teacher, query: QueryDict, data: QueryDict | None, last: Setup | None
    ) -> None:
        super().__init__(teacher, query, data, last)
        self._link_to_library(BOTS)
        self._offer("bots", [(size - 1, size - 1) for size in self.game.players])
