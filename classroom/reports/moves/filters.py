"""Which moves to list."""

from typing import Any

from django import forms
from django.db.models import QuerySet, TextField, Value
from django.db.models.functions import Concat
from django.db.models.lookups import Contains
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.play.models import Evidence, Seat
from classroom.ui.languages import say
from games.cards.deck import LEVELS
from games.engine.players import Step
from games.kinds.books import FAMILIES, MISTAKES, SKILLS
from games.learning.evidence import Kind
from games.registry import GAMES

OUTCOMES = {"right": True, "wrong": False}
FITS = {
    "alone": _("Only answers that one mistake gives"),
    "shared": _("Only answers that several mistakes give"),
}
# These come with a link from a report, and can only be taken away.
FROM_LINKS = ("text", "fits", "deck", "level", "kind")


class MoveFilter(forms.Form):
    def __init__(self, query: QueryDict) -> None:
        super().__init__(query)
        date = forms.DateInput({"type": "date"})
        self.fields.update(
            {
                "game": _any_or_one(_("Game"), GAMES),
                "skill": _any_or_one(_("Skill"), SKILLS),
                "mistake": _any_or_a_mistake(),
                "outcome": forms.ChoiceField(
                    label=_("Right or wrong"),
                    choices=[("", _("Any")), ("right", _("Right")), ("wrong", _("Wrong"))],
                ),
                "from": forms.DateField(label=_("From"), widget=date),
                "to": forms.DateField(label=_("To"), widget=date),
                "tries": forms.BooleanField(label=_("Only what counts towards a skill")),
                "text": forms.CharField(max_length=2000, strip=False),
                "fits": forms.ChoiceField(choices=FITS),
                "deck": forms.CharField(max_length=40),
                "level": forms.ChoiceField(choices=[(n, n) for n in LEVELS]),
                "kind": forms.ChoiceField(choices=[(one, one) for one in Kind]),
            }
        )
        for field in self.fields.values():
            field.required = False

    @property
    def lists_tries(self) -> bool:
        return any(self.cleaned_data[name] for name in ("tries", "skill", "mistake", *FROM_LINKS))

    @property
    def from_links(self) -> tuple[str, ...]:
        return FROM_LINKS

    @property
    def fits(self) -> str:
        return str(FITS[self.cleaned_data["fits"]])

    def tries_among(self, tries: QuerySet[Evidence]) -> QuerySet[Evidence]:
        chosen = self.cleaned_data
        if chosen["skill"]:
            tries = _with_id(tries, chosen["skill"], "skills")
        if chosen["mistake"]:
            tries = _with_id(tries, chosen["mistake"], "mistake", "other_mistakes")
        if chosen["fits"] == "alone":
            tries = tries.filter(other_mistakes="").exclude(mistake="")
        elif chosen["fits"]:
            tries = tries.exclude(other_mistakes="")
        if chosen["outcome"]:
            tries = tries.filter(right=OUTCOMES[chosen["outcome"]])
        return tries.filter(
            **self._given(
                text="text",
                deck="deck",
                level="level",
                kind="kind",
                seat__match__table__setup__game_id="game",
                day__gte="from",
                day__lte="to",
            )
        )

    def seats_among(self, seats: QuerySet[Seat]) -> QuerySet[Seat]:
        return seats.filter(
            **self._given(
                match__table__setup__game_id="game",
                match__started__date__gte="from",
                match__started__date__lte="to",
            )
        )

    def keeps(self, step: Step, by_bot: bool) -> bool:
        """What a bot did for a pupil is neither right nor wrong of them."""
        outcome = self.cleaned_data["outcome"]
        return not outcome or (step.right is OUTCOMES[outcome] and not by_bot)

    def _given(self, **lookups: str) -> dict[str, Any]:
        chosen = self.cleaned_data
        return {lookup: chosen[name] for lookup, name in lookups.items() if chosen[name]}


def _with_id(tries: QuerySet[Evidence], wanted: str, *columns: str) -> QuerySet[Evidence]:
    parts = [part for column in columns for part in (column, Value(" "))]
    spaced = Concat(Value(" "), *parts, output_field=TextField())
    return tries.filter(Contains(spaced, f" {wanted} "))


def _any_or_one(label: Any, named: Any) -> forms.ChoiceField:
    choices = [(key, say(one.name)) for key, one in named.items()]
    return forms.ChoiceField(label=label, choices=[("", _("Any")), *choices])


def _any_or_a_mistake() -> forms.ChoiceField:
    families = [
        (say(family.name), [(one.id, say(one.name)) for one in members])
        for family in FAMILIES.values()
        if (members := [one for one in MISTAKES.values() if one.family == family.id])
    ]
    return forms.ChoiceField(label=_("Mistake"), choices=[("", _("Any")), *families])
