"""A deck's sections in the reader's language, and the field in which they are ticked."""

from collections.abc import Iterable

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec.structs import replace

from classroom.library.access import title_of
from games.cards.builtin import TITLES
from games.cards.deck import FEWEST_VALUES, Deck, Section
from games.cards.sections import OTHERS, in_sections, sections_to_tick, ticks_for, used_sections

# Forms and addresses can't tell an empty id from none.
_NO_SECTION = "*"


def section_title(deck: Deck, section: Section) -> str:
    return _(section.title) if deck.id in TITLES or section == OTHERS else section.title


def section_choices(deck: Deck | None) -> list[tuple[str, str]]:
    sections = sections_to_tick(deck) if deck else ()
    return [(one.id or _NO_SECTION, section_title(deck, one)) for one in sections if deck]


def as_sent(ticks: Iterable[str]) -> list[str]:
    return [one or _NO_SECTION for one in ticks]


def ticks_in(sent: Iterable[str], deck: Deck) -> tuple[str, ...]:
    """Those of another deck are dropped, since a page may have been showing one."""
    return ticks_for(deck, [OTHERS.id if one == _NO_SECTION else one for one in sent])


def titles_of(deck: Deck, ticks: Iterable[str]) -> list[str]:
    return [section_title(deck, one) for one in (*deck.sections, OTHERS) if one.id in ticks]


def in_own_words(deck: Deck) -> Deck:
    """A copy or a file has titles that are not translated again."""
    sections = (Section(one.id, section_title(deck, one)) for one in used_sections(deck))
    return replace(deck, title=title_of(deck), sections=tuple(sections))


class SectionsWidget(forms.CheckboxSelectMultiple):
    template_name = "library/sections.html"


class SectionsField(forms.MultipleChoiceField):
    """Cleans to the ticks as they are stored."""

    widget = SectionsWidget
    deck: Deck | None = None

    def __init__(self) -> None:
        hint = gettext_lazy("Tick those that you want. With none ticked, the whole deck is used.")
        super().__init__(label=gettext_lazy("Sections"), help_text=hint, required=False)

    def offer(self, deck: Deck | None) -> None:
        self.deck, self.choices = deck, section_choices(deck)

    def clean(self, value: Iterable[str] | None) -> tuple[str, ...]:
        if self.deck is None or not (ticks := ticks_in(value or (), self.deck)):
            return ()
        if len(in_sections(self.deck, ticks).values) < FEWEST_VALUES:
            raise forms.ValidationError(
                _("These exercises all have one answer. Tick one more section.")
            )
        return ticks
