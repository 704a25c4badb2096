"""The ways to start a deck."""

import re
from abc import abstractmethod
from random import Random

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from classroom import jobs
from classroom.accounts.models import Teacher
from classroom.library import edits, generating, keeping, pasting, workload
from classroom.library.catalogue import BUILT_IN, choices_of
from classroom.library.models import TeacherDeck
from classroom.ui.languages import say
from games.algebra import Unreadable
from games.cards.builtin import DEFAULT_DECK
from games.cards.card_text import read_card
from games.cards.deck import (
    FEWEST_VALUES,
    LONGEST_TEXT,
    VALUES_IN_A_MATCH,
    Deck,
    Value,
    check_length,
)
from games.cards.deck_file import LARGEST_FILE, read_deck
from games.cards.worksheets.marks import without_marks
from games.cards.worksheets.sheet import KIND_NAMES, LONGEST_PASTE, Sheet, read_sheet
from games.kinds import EXPRESSIONS
from games.messages import Message, Refusal, gettext_noop


class NewDeckForm(forms.Form):
    @abstractmethod
    def deck(self) -> Deck: ...

    def create(self, teacher: Teacher) -> TeacherDeck | None:
        """None leaves the reason among the form's errors."""

        def make() -> Deck:
            with workload.limited(teacher.pk):
                return self.deck()

        try:
            return keeping.create(teacher, make) if self.is_valid() else None
        except Refusal as refusal:
            self.add_error(None, say(refusal.message))
            return None


class TopicForm(NewDeckForm):
    topic = forms.ChoiceField(
        label=_("Topic"),
        choices=lambda: choices_of(BUILT_IN),
        initial=DEFAULT_DECK,
    )

    def deck(self) -> Deck:
        deck = generating.on_topic(self.cleaned_data["topic"], Random())
        return replace(deck, title=gettext(deck.title))


def _title(way: str) -> forms.CharField:
    widget = forms.TextInput({"data-keeps": f"{way}-title", "autocomplete": "off"})
    return forms.CharField(label=_("Title"), required=False, max_length=LONGEST_TEXT, widget=widget)


def _lines(way: str, example: str) -> forms.Textarea:
    typing = {"autocapitalize": "off", "spellcheck": "false", "translate": "no"}
    return forms.Textarea({"rows": 5, "data-keeps": way, "placeholder": example, **typing})


class ValuesForm(NewDeckForm):
    title = _title("values")
    text = forms.CharField(
        label=_("Answers"),
        help_text=_("From 1 to 13 answers in their simplest form, one on each line."),
        max_length=LONGEST_PASTE,
        widget=_lines("values", "2a\na+b\n-b"),
    )

    def deck(self) -> Deck:
        cells = re.split(r"[;\t\r\n]", self.cleaned_data["text"])
        texts = list(dict.fromkeys(filter(None, (without_marks(c.strip()) for c in cells))))
        if len(texts) > VALUES_IN_A_MATCH:
            problem = gettext_noop(
                "There is room for %(most)s answers here, and you wrote %(count)s."
            )
            raise Refusal("limit", Message(problem, most=VALUES_IN_A_MATCH, count=len(texts)))
        for text in texts:
            check_length(text)
            try:
                read_card(text, EXPRESSIONS)
            except Unreadable as refusal:
                problem = gettext_noop("“%(text)s” can't be an answer. %(problem)s")
                message = Message(problem, text=text, problem=refusal.message)
                raise Refusal(refusal.code, message) from None
        values = tuple(Value(text, ()) for text in texts)
        return edits.fill(Deck("", self.cleaned_data["title"], values), Random())


class PasteForm(NewDeckForm):
    text = forms.CharField(
        label=_("Your worksheet"),
        help_text=_("With or without answers. Leave this empty to start from nothing."),
        required=False,
        strip=False,
        max_length=LONGEST_PASTE,
        widget=_lines("paste", "1. 2(x+1)\n2. a) 3x-x   b) 5x-(2x+3)"),
    )
    title = _title("paste")
    sheet: Sheet | None = None

    def deck(self) -> Deck:
        answers = pasting.answers_in(self.data)
        self.sheet = jobs.run(read_sheet, self.cleaned_data["text"], answers)
        pasting.need_answers(self.sheet, answers)
        return replace(self.sheet.deck, title=self.cleaned_data["title"] or self.sheet.deck.title)

    def create(self, teacher: Teacher) -> TeacherDeck | None:
        try:
            stored = super().create(teacher)
        except pasting.Unanswered:
            return None
        if stored and self.sheet:
            pasting.keep_notes(stored, self.sheet.notes)
        return stored

    def further_decks(self, first: TeacherDeck) -> list[Deck]:
        """Those of a mixed sheet that can be played."""
        return [
            replace(deck, title=f"{first.title[:150]}: {gettext(KIND_NAMES[deck.kind_id])}")
            for deck in (self.sheet.others if self.sheet else ())
            if sum(bool(value.forms) for value in deck.values) >= FEWEST_VALUES
        ]


class FileForm(NewDeckForm):
    file = forms.FileField(
        label=_("Deck file"),
        help_text=_("A text file, exported from Kortlek or written by hand."),
        error_messages={"required": _("Choose a file first.")},
    )

    def deck(self) -> Deck:
        file = self.cleaned_data["file"]
        deck = read_deck(file.read(LARGEST_FILE + 1))
        return replace(deck, title=deck.title or file.name.removesuffix(".txt")[:LONGEST_TEXT])


WAYS: dict[str, type[NewDeckForm]] = {
    "topic": TopicForm,
    "values": ValuesForm,
    "paste": PasteForm,
    "file": FileForm,
}
