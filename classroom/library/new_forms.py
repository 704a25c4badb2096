"""The ways to start a deck."""

from abc import abstractmethod
from random import Random

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from classroom.accounts.models import Teacher
from classroom.library import edits, generating, keeping, limits, workload
from classroom.library.models import TeacherDeck
from classroom.library.pasting import expressions_in
from classroom.ui.languages import say
from games.algebra import Unreadable
from games.cards.builtin import DEFAULT_DECK, TITLES
from games.cards.card_text import read_card
from games.cards.deck import LONGEST_TEXT, VALUES_IN_A_MATCH, Deck, Value, check_length
from games.cards.deck_file import LARGEST_FILE, read_deck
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
        choices=[(topic, _(title)) for topic, title in TITLES.items()],
        initial=DEFAULT_DECK,
        widget=forms.RadioSelect({"class": "topics"}),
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
        label=_("Values"),
        help_text=_("From 1 to 13 answers in their simplest form, one on each line."),
        max_length=limits.LONGEST_PASTE,
        widget=_lines("values", "2a\na+b\n-b"),
    )

    def deck(self) -> Deck:
        texts = expressions_in(self.cleaned_data["text"])
        if len(texts) > VALUES_IN_A_MATCH:
            problem = gettext_noop("A deck has %(needed)s values, and you wrote %(count)s.")
            raise Refusal("limit", Message(problem, needed=VALUES_IN_A_MATCH, count=len(texts)))
        for text in texts:
            check_length(text)
            try:
                read_card(text, EXPRESSIONS)
            except Unreadable as refusal:
                problem = gettext_noop("“%(text)s” can't be a value. %(problem)s")
                message = Message(problem, text=text, problem=refusal.message)
                raise Refusal(refusal.code, message) from None
        values = tuple(Value(text, ()) for text in texts)
        return edits.fill(Deck("", self.cleaned_data["title"], values), Random())


class PasteForm(NewDeckForm):
    title = _title("paste")
    text = forms.CharField(
        label=_("Expressions"),
        help_text=_("One on each line, in any order. Leave this empty to start from nothing."),
        required=False,
        max_length=limits.LONGEST_PASTE,
        widget=_lines("paste", "2(x+1)\n3x-x\nx+x+2"),
    )

    def deck(self) -> Deck:
        empty = Deck("", self.cleaned_data["title"], ())
        return edits.add(empty, expressions_in(self.cleaned_data["text"]))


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
