from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import Teacher
from classroom.library.shelf import PlayableDecks
from classroom.play.models import Grouping, Setup
from classroom.play.setting_fields import SettingField
from games.cards.builtin import DEFAULT_DECK, PLAIN
from games.engine.game import AnyGame
from games.engine.players import Strength
from games.registry import TABLE_GAMES


class SetupForm(forms.Form):
    """The address can name a game, a preset and a deck. Without them, `last` is the start."""

    deck = forms.ChoiceField(
        label=_("Deck"),
        help_text=_("What is on the cards."),
        error_messages={"invalid_choice": _("That deck is gone, or is a draft. Choose another.")},
    )

    def __init__(
        self, teacher: Teacher, query: QueryDict, data: QueryDict | None, last: Setup | None
    ) -> None:
        self.game = TABLE_GAMES.get(query.get("game", "")) or (last.game if last else _first_game())
        playable = PlayableDecks(teacher)
        self.decks = playable.by_id
        super().__init__(data, initial=self._initial(query.get("preset", ""), last))
        if query.get("deck") in self.decks:
            self.initial["deck"] = query["deck"]
        plain = [(PLAIN, _("Plain cards, without maths"))] if self.game.has_plain_cards else []
        self._offer("deck", [*plain, *playable.choices])
        for setting in self.game.settings:
            self.fields[setting.name] = SettingField(setting)

    @property
    def games(self) -> list[AnyGame]:
        return list(TABLE_GAMES.values())

    @property
    def preset(self) -> str | None:
        """The preset that the form started from, unless the last lesson differed from all."""
        presets = self.game.presets
        return next(
            (key for key in presets if presets[key].chosen.items() <= self.initial.items()), None
        )

    def setup(self) -> Setup:
        deck = self.decks.get(self.cleaned_data["deck"])
        chosen = {setting.name: self.cleaned_data[setting.name] for setting in self.game.settings}
        return Setup.of(self.game, chosen, deck)

    def _initial(self, preset: str, last: Setup | None) -> dict[str, Any]:
        game = self.game
        deck = PLAIN if game.has_plain_cards else DEFAULT_DECK
        chosen = game.choose({}, preset if preset in game.presets else None)
        if last and last.game is game:
            deck = last.deck.id if last.deck and last.deck.id in self.decks else deck
            chosen |= {} if preset else last.chosen
        return {"deck": deck, "table_size": game.best_players, **chosen}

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
        self, teacher: Teacher, query: QueryDict, data: QueryDict | None, last: Setup | None
    ) -> None:
        super().__init__(teacher, query, data, last)
        self._offer("table_size", [(size, size) for size in self.game.players])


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
        self._offer("bots", [(size - 1, size - 1) for size in self.game.players])


def _first_game() -> AnyGame:
    return next(iter(TABLE_GAMES.values()))
