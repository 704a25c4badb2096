"""Which pack to print. The same choices give the same cards, so a lost sheet can be redone."""

from random import Random

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.library.sections import SectionsField
from classroom.ui.languages import say
from games.cards.deck import Deck
from games.cards.sections import in_sections
from games.engine.paper import Pack
from games.engine.settings import FITTED, LEVEL
from games.registry import GAMES


class PrintForm(forms.Form):
    game = forms.ChoiceField(label=_("Game"))
    level = forms.ChoiceField(label=_("Level"))
    players = forms.TypedChoiceField(label=_("Players"), coerce=int)
    pack = forms.IntegerField(label=_("Pack number"), min_value=1, max_value=99)
    sections = SectionsField()

    def __init__(self, deck: Deck | None, query: QueryDict) -> None:
        games = {
            game.id: game
            for game in GAMES.values()
            if game.paper_pack and (deck or game.has_plain_cards)
        }
        self.deck = deck
        self.chosen_game = games.get(query.get("game", ""), next(iter(games.values())))
        game = self.chosen_game
        usual = {"game": game.id, "level": "mixed", "players": game.best_players, "pack": 1}
        data = {name: query.get(name) or usual[name] for name in usual}
        super().__init__(data | {"sections": query.getlist("sections")})
        sections = self.fields["sections"]
        assert isinstance(sections, SectionsField)
        sections.offer(deck)
        self._offer("game", {key: say(each.name) for key, each in games.items()})
        self._offer(
            "level", {key: say(text) for key, text in LEVEL.options.items() if key != FITTED}
        )
        self._offer("players", {str(count): str(count) for count in game.players})

    def laid_out(self) -> Pack | None:
        if not self.is_valid():
            return None
        data, lay_out = self.cleaned_data, self.chosen_game.paper_pack
        assert lay_out is not None
        deck = self.deck and in_sections(self.deck, data["sections"])
        return lay_out(deck, data["level"], data["players"], Random(data["pack"]))

    def _offer(self, name: str, labels: dict[str, str]) -> None:
        choice = self.fields[name]
        assert isinstance(choice, forms.ChoiceField)
        choice.choices = list(labels.items())
