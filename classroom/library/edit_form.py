"""One edit, as the editor's script sends it."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from random import Random
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from classroom import jobs
from classroom.library import edits, keeping, pasting, workload
from classroom.library.models import TeacherDeck
from games.cards.deck import LEVELS, Deck, Form, check_length
from games.cards.sections import used_sections, with_section
from games.cards.worksheets.sheet import LONGEST_PASTE, Sheet
from games.kinds import Expressions

# What the page says after each action.
DONE = {
    "paste": _("The cards are sorted in."),
    "add": _("The card is added."),
    "change": _("The card is changed."),
    "sort": _("Moved."),
    "remove": _("Removed."),
    "fill": _("More cards are added."),
    "title": _("The title is saved."),
    "letters": _("The setting is saved."),
    "undo": _("Undone."),
    "close-notes": _("Closed."),
}
NOTHING_NEW = {
    "paste": _("Those cards were in the deck already."),
    "fill": _("No more cards could be made."),
}
WITHOUT_ALGEBRA = ("remove", "title", "letters")


class EditForm(forms.Form):
    action = forms.ChoiceField(choices=[(action, action) for action in DONE])
    token = forms.CharField(max_length=40)
    text = forms.CharField(required=False, max_length=LONGEST_PASTE)
    level = forms.TypedChoiceField(
        required=False, choices=[(n, n) for n in LEVELS], coerce=int, empty_value=None
    )
    to = forms.CharField(required=False)
    # A section's title. An edit without one leaves the card in its section.
    section = forms.CharField(required=False)
    value = forms.IntegerField(required=False)
    form = forms.IntegerField(required=False)
    was = forms.CharField(required=False)
    positive = forms.BooleanField(required=False)
    revision = forms.IntegerField(required=False)

    _sheet: Sheet | None = None

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if data.get("action") in ("paste", "add", "change") and data.get("text") == "":
            raise forms.ValidationError(_("Write an expression first."))
        return data

    def apply_to(self, stored: TeacherDeck) -> dict[str, object]:
        """Returns what to tell the teacher. Raises `Refusal` and `Unanswered`."""
        action, token = self.cleaned_data["action"], self.cleaned_data["token"]
        if action == "undo":
            keeping.undo(stored, self.cleaned_data["revision"], token)
            return {"said": DONE[action]}
        if action == "close-notes":
            pasting.close_notes(stored)
            return {"said": DONE[action]}
        with nullcontext() if action in WITHOUT_ALGEBRA else workload.limited(stored.owner_id):
            changed = keeping.change(stored, self._edit(), token)
        if self._sheet:
            pasting.keep_notes(stored, self._sheet.notes)
        if not changed:
            return {"said": NOTHING_NEW.get(action, _("Nothing has changed."))}
        return {"said": DONE[action], "can_undo": stored.tokens[-1] == token}

    def _edit(self) -> Callable[[Deck], Deck]:
        data = self.cleaned_data
        text = data["text"]
        if data["action"] != "paste":
            check_length(text)
        spot = edits.Spot(data["value"] or 0, data["form"], data["was"])
        form = Form(text, 1 if data["level"] is None else data["level"])

        def with_form(deck: Deck, edit: Callable[[Deck, Form], Deck]) -> Deck:
            if "section" not in self.data:
                return edit(deck, replace(form, section=spot.section_in(deck)))
            check_length(data["section"])
            sections, section = with_section(used_sections(deck), " ".join(data["section"].split()))
            return edit(replace(deck, sections=sections), replace(form, section=section))

        def pasted(deck: Deck) -> Deck:
            answers = pasting.answers_in(self.data)
            self._sheet = jobs.run(edits.paste, deck, text, answers)
            pasting.need_answers(self._sheet, answers)
            return self._sheet.deck

        by_action: dict[str, Callable[[Deck], Deck]] = {
            "paste": pasted,
            "add": lambda deck: with_form(deck, partial(edits.place, to=data["to"] or spot.text)),
            "change": lambda deck: (
                edits.change_simplest(deck, spot, text)
                if spot.form is None
                else with_form(
                    deck, lambda deck, form: edits.change_form(deck, spot, form, data["to"])
                )
            ),
            "sort": lambda deck: edits.sort_again(deck, spot),
            "remove": lambda deck: edits.remove(deck, spot),
            "fill": lambda deck: edits.fill(deck, Random()),
            "title": lambda deck: edits.retitle(deck, text, data["was"]),
            "letters": lambda deck: (
                deck.with_kind(Expressions(data["positive"]))
                if isinstance(deck.kind, Expressions)
                else deck
            ),
        }
        return by_action[data["action"]]
