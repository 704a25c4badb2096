from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import Teacher
from classroom.library.finding import BOTS
from classroom.library.sections import SectionsField, as_sent, ticks_in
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
from classroom.play.setups.combining_note import combining_note
from classroom.play.setups.deck_choice import DeckChoice
from classroom.play.setups.length import LENGTH
from classroom.play.setups.setting_fields import SettingField
from classroom.roster.models import SchoolClass
from classroom.ui.changed_fields import ChangedFieldsMixin
from classroom.ui.languages import say
from games.cards.builtin import DEFAULT_DECK, PLAIN
from games.cards.deck import Deck
from games.cards.sections import in_sections
from games.engine.game import AnyGame
from games.engine.players import Strength
from games.messages import Refusal
from games.registry import TABLE_GAMES

CLASSIC = "classic"
COMBINATIONS = "combinations"


class SetupForm(ChangedFieldsMixin, forms.Form):
    """The address can name a game, a preset, a deck and sections. Else `last` is the start.

    `in_use` is the setup that the form replaces, if any.
    """

    deck = forms.ChoiceField(
        label=_("Deck"),
        help_text=_("What is on the cards."),
        error_messages={"invalid_choice": _("That deck is gone, or is a draft. Choose another.")},
    )
    sections = SectionsField()

    def __init__(
        self,
        teacher: Teacher,
        query: QueryDict,
        data: QueryDict | None,
        last: Setup | None,
        in_use: Setup | None = None,
    ) -> None:
        super().__init__(data)
        # The page names its game, since the lesson's may have changed by the time that it is sent.
        named = query.get("game") or (data or query).get("game") or ""
        self.game = game = TABLE_GAMES.get(named) or (last.game if last else _first_game())
        self._deck_choice = DeckChoice(teacher)
        self.decks = self._deck_choice.decks
        if in_use and in_use.whole_deck:
            self._deck_choice.offer(in_use.whole_deck)

        preset = query.get("preset", "")
        chosen = game.choose({}, preset if preset in game.presets else None)
        deck = self._deck_from(last, preset, is_in_use=last == in_use)
        # Rules that were chosen for plain cards are not carried over to a maths deck.
        if last and last.game is game and not preset and (last.heading or deck == PLAIN):
            chosen |= last.chosen
        self.initial = {"deck": deck, **chosen}
        if query.get("deck") in self.decks:
            self.initial["deck"] = query["deck"]
        self.initial["sections"] = self._ticks_from(query, last)

        plain = [(PLAIN, _("Plain cards, without maths"))] if game.has_plain_cards else []
        self._offer("deck", [*plain, *self._deck_choice.choices])
        for setting in game.settings:
            self.fields[setting.name] = SettingField(setting)
        # The fields that show what is in use, and not something that the address asked for.
        self._as_in_use: list[str] = []
        if in_use and last == in_use and in_use.game is game:
            is_asked_for = query.get("deck") in self.decks or (preset and game.has_plain_cards)
            self._as_in_use += [] if is_asked_for else ["deck", "sections"]
            self._as_in_use += [] if preset else [setting.name for setting in game.settings]
        self._asked_combinations = query.get(COMBINATIONS)

    def get_context(self) -> dict[str, Any]:
        deck = self._offer_sections()
        if deck and isinstance(field := self.fields.get(COMBINATIONS), SettingField):
            ticked = in_sections(deck, ticks_in(self["sections"].value() or (), deck))
            operations = self._asked_combinations or self[COMBINATIONS].value()
            field.widget.note = combining_note(ticked, operations)
        return super().get_context()

    def full_clean(self) -> None:
        self._offer_sections()
        super().full_clean()

    def clean_deck(self) -> str:
        chosen: str = self.cleaned_data["deck"]
        if chosen != PLAIN and self.decks.get(chosen) is None:
            raise forms.ValidationError(self.fields["deck"].error_messages["invalid_choice"])
        return chosen

    @property
    def games(self) -> list[AnyGame]:
        return list(TABLE_GAMES.values())

    @property
    def preset(self) -> str | None:
        """The game's preset that has the rules on the page, if any."""
        presets = self.game.presets
        return next((key for key in presets if self._shows(presets[key].chosen)), None)

    def setup(self) -> Setup:
        deck = self.decks.get(self.cleaned_data["deck"])
        chosen = {setting.name: self.cleaned_data[setting.name] for setting in self.game.settings}
        return Setup.of(self.game, chosen, deck, self.cleaned_data["sections"])

    def has_setup(self, other: Setup) -> bool:
        own = self.setup()
        return (own.game_id, own.chosen, own.deck) == (other.game_id, other.chosen, other.deck)

    def _shows(self, values: Mapping[str, object]) -> bool:
        return all(str(self[name].value()) == str(value) for name, value in values.items())

    def _offer_sections(self) -> Deck | None:
        """Those of the deck that the form holds by now."""
        deck, field = self.decks.get(self["deck"].value()), self.fields["sections"]
        assert isinstance(field, SectionsField)
        field.offer(deck)
        return deck

    def _ticks_from(self, query: QueryDict, last: Setup | None) -> list[str]:
        """The last ones stay while the deck does."""
        if "sections" in query:
            return query.getlist("sections")
        deck = self.decks.get(self.initial["deck"])
        if last and not last.heading:
            last = self._earlier_setup()
        is_same = deck and last and last.heading and last.heading.id == deck.id
        return as_sent(last.sections) if last and is_same else []

    def _deck_from(self, last: Setup | None, preset: str, *, is_in_use: bool) -> str:
        if self.game.has_plain_cards and preset == CLASSIC:
            return PLAIN
        if last and last.game is self.game and not (last.heading or preset):
            return PLAIN if is_in_use or self._keeps_plain_cards(last) else self._maths_deck(None)
        return self._maths_deck(last.whole_deck if last else None, is_in_use=is_in_use)

    def _maths_deck(self, deck: Deck | None, *, is_in_use: bool = False) -> str:
        if deck is None and (earlier := self._earlier_setup()):
            deck, is_in_use = earlier.whole_deck, False
        if deck is None:
            return DEFAULT_DECK
        exact = self._deck_choice.offer(deck)
        # A lesson under way keeps its cards. Another one gets the edits that have been made since.
        return deck.id if not is_in_use and deck.id in self.decks else exact

    def _keeps_plain_cards(self, last: Setup) -> bool:
        return dict(last.chosen) == self.game.choose({}, CLASSIC)

    def _earlier_setup(self) -> Setup | None:
        return None

    def _link_to_library(self, play: int | str) -> None:
        address = reverse("library:decks", query={"play": play})
        text = _("Search the decks, and see sample cards")
        self.fields["deck"].help_text = format_html('<a href="{}">{}</a>', address, text)

    def _offer(self, name: str, choices: list[tuple[Any, Any]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices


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
        with_maths = self._school_class.lessons.exclude(setup__deck_json="")
        latest = with_maths.select_related("setup").first()
        return latest.setup if latest else None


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


def _first_game() -> AnyGame:
    return next(iter(TABLE_GAMES.values()))
