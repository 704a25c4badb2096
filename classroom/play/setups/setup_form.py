"""The choice of a game, its rules and a deck, which the forms in `forms.py` build on."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import Teacher
from classroom.library.sections import SectionsField, as_sent, ticks_in
from classroom.play.models import (
    Setup,
)
from classroom.play.setups.combining_note import combining_note
from classroom.play.setups.deck_choice import DeckChoice
from classroom.play.setups.setting_fields import SettingField
from classroom.ui.changed_fields import ChangedFieldsMixin
from games.cards.builtin import DEFAULT_DECK, PLAIN
from games.cards.deck import Deck
from games.cards.sections import in_sections
from games.engine.game import AnyGame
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


def _first_game() -> AnyGame:
    return next(iter(TABLE_GAMES.values()))
