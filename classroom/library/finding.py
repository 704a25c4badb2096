"""The library's filters, and the decks that they leave."""

from dataclasses import dataclass
from functools import cached_property

from django.conf import settings
from django.db.models import F, Max
from django.http import QueryDict
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext

from classroom.accounts.models import Teacher
from classroom.library.catalogue import BUILT_IN, Groups, ListedDeck, by_heading, listed_for
from classroom.library.filter_form import FilterForm
from classroom.library.searching import LONGEST_SEARCH, Search
from classroom.library.syllabuses import syllabuses_of, years_in_words
from games.cards.topics.areas import AREAS
from games.learning.curriculum import SYLLABUSES, Syllabus

BOTS = "bots"


@dataclass(frozen=True)
class Year:
    syllabus: Syllabus
    number: int | None
    """None for all the years before the syllabus's own."""

    @property
    def id(self) -> str:
        return f"{self.syllabus.id}-{self.number or 'before'}"

    @property
    def label(self) -> str:
        if self.number:
            return years_in_words((self.number,))
        return gettext("Before year %(year)s") % {"year": self.syllabus.years[0]}

    def has(self, deck: ListedDeck) -> bool:
        years = deck.years_in(self.syllabus)
        return (
            self.number in years if self.number else any(y < self.syllabus.years[0] for y in years)
        )


YEARS = {
    year.id: year
    for syllabus in SYLLABUSES
    for year in (Year(syllabus, number) for number in (None, *syllabus.years))
    if any(map(year.has, BUILT_IN))
}


@dataclass(frozen=True)
class Tile:
    deck: ListedDeck
    years: list[tuple[Syllabus, str]]
    found_sections: list[str]


class Library:
    def __init__(self, teacher: Teacher, query: QueryDict) -> None:
        self._decks = listed_for(teacher)
        self.typed = query.get("q", "").strip()[:LONGEST_SEARCH]
        self.year = YEARS.get(query.get("year", ""))
        self.area = area if (area := query.get("area", "")) in AREAS else ""
        # The class that had a lesson last comes first.
        classes = teacher.classes.filter(archived=False).annotate(latest=Max("lessons"))
        in_order = classes.order_by(F("latest").desc(nulls_last=True), "name")
        self._classes = {str(one.pk): one for one in in_order}
        self.play = query.get("play", "")
        if self.play != BOTS and self.play not in self._classes:
            self.play = next(iter(self._classes), BOTS)
        self.school_class = self._classes.get(self.play)
        self._own_syllabuses = syllabuses_of([self.school_class] if self.school_class else [])
        self.syllabuses = (self.year.syllabus,) if self.year else self._own_syllabuses
        self._found, self._found_sections = self._search()

    @property
    def is_filtered(self) -> bool:
        return bool(self.typed or self.year or self.area)

    @property
    def play_url(self) -> str:
        if self.school_class:
            return reverse("play:new_lesson", args=[self.school_class.pk])
        return reverse("play:try")

    @property
    def form(self) -> FilterForm:
        # Both countries are offered, since a language can mislead. The class's own comes first.
        years = [
            (gettext(one.name), [(y.id, y.label) for y in YEARS.values() if y.syllabus is one])
            for one in sorted(SYLLABUSES, key=lambda one: one not in self._own_syllabuses)
        ]
        year = self.year.id if self.year else ""
        return FilterForm(
            {"q": self.typed, "year": year, "area": self.area, "play": self.play},
            year=[("", gettext("All years")), *years],
            area=[("", gettext("All areas")), *((a, gettext(name)) for a, name in AREAS.items())],
            play=[*self._classes.items(), (BOTS, gettext("Bots, as a trial"))],
        )

    @cached_property
    def groups(self) -> list[tuple[str, list[Tile]]]:
        return [(name, list(map(self._tile, decks))) for name, decks in self._groups() if decks]

    @property
    def count(self) -> int:
        return sum(len(tiles) for _heading, tiles in self.groups)

    def _groups(self) -> Groups:
        kept = [deck for deck in self._found if self._passes(deck)]
        others = [deck for deck in self._found if not self._passes(deck)]
        if self.typed:
            return [
                (gettext("Search results"), kept),
                (gettext("In other years and areas"), others),
            ]
        unplaced = [deck for deck in others if self._passes(deck, unless_known=True)]
        heading = gettext("Your decks and shared ones without a year or an area")
        return [*by_heading(kept), (heading, unplaced)]

    def _passes(self, deck: ListedDeck, *, unless_known: bool = False) -> bool:
        """With `unless_known`, a filter passes a deck that says nothing about it."""
        has_year = not self.year or self.year.has(deck) or (unless_known and not deck.listing.years)
        area = deck.listing.area
        return has_year and (self.area in ("", area) or (unless_known and area not in AREAS))

    def _search(self) -> tuple[list[ListedDeck], dict[str, list[str]]]:
        """In the reader's language, or else the first other one that finds anything."""
        if not self.typed:
            return self._decks, {}
        languages = dict.fromkeys([translation.get_language(), *dict(settings.LANGUAGES)])
        for in_compounds in (False, True):
            for language in languages:
                with translation.override(language):
                    search = Search(self.typed, in_compounds=in_compounds)
                    if found := _best_first(self._decks, search):
                        return found, {deck.id: _sections_found(deck, search) for deck in found}
        return [], {}

    def _tile(self, deck: ListedDeck) -> Tile:
        # A teacher's deck has the years that its file gave, in any country.
        syllabuses = self.syllabuses[:1] if deck.stored else self.syllabuses
        years = [(one, years_in_words(deck.years_in(one))) for one in syllabuses]
        return Tile(
            deck, [each for each in years if each[1]], self._found_sections.get(deck.id, [])
        )


def _best_first(decks: list[ListedDeck], search: Search) -> list[ListedDeck]:
    def is_found(deck: ListedDeck) -> bool:
        return search.is_in([deck.title, *dict(deck.sections).values(), *deck.other_words])

    def rank(deck: ListedDeck) -> tuple[bool, ...]:
        title, sections = deck.title, _sections_found(deck, search)
        return not search.begins(title), not search.is_in([title]), not sections

    return sorted(filter(is_found, decks), key=rank)


def _sections_found(deck: ListedDeck, search: Search) -> list[str]:
    """None where the title is enough, since the whole deck is then what was asked for."""
    if search.is_in([deck.title]):
        return []
    return [id_ for id_, title in deck.sections if search.is_in([deck.title, title])]
