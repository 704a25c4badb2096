"""The decks that a teacher can reach, as lists show them. No deck's cards are read here."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from classroom.accounts.models import Teacher
from classroom.library.access import decks_reached_by
from classroom.library.listing import Listing, listing_of_topic
from classroom.library.models import TeacherDeck
from classroom.library.search_words import SEARCH_WORDS
from classroom.roster.names import sort_key
from games.cards.topics import TOPICS
from games.cards.topics.areas import AREAS
from games.kinds.books import SKILLS
from games.learning.curriculum import Syllabus
from games.learning.training import DECK_FOR


@dataclass(frozen=True)
class ListedDeck:
    id: str
    listing: Listing
    stored: TeacherDeck | None = None
    """None for a built-in deck."""
    is_own: bool = False

    @property
    def title(self) -> str:
        return self.stored.title if self.stored else _(TOPICS[self.id].title)

    @property
    def playable(self) -> bool:
        return self.stored is None or self.stored.playable

    @property
    def sections(self) -> list[tuple[str, str]]:
        return [(s.id, s.title if self.stored else _(s.title)) for s in self.listing.sections]

    @property
    def other_words(self) -> list[str]:
        """What it is found by, beside its title and sections."""
        if self.stored:
            return [] if self.is_own else [self.stored.owner.username]
        skills = [_(SKILLS[skill].name) for skill, deck in DECK_FOR.items() if deck == self.id]
        return [_(SEARCH_WORDS[self.id]), *skills]

    def years_in(self, syllabus: Syllabus) -> tuple[int, ...]:
        return self.listing.years if self.stored else syllabus.years_of(self.id)


BUILT_IN = [
    ListedDeck(topic.id, listing_of_topic(topic))
    for topic in sorted(TOPICS.values(), key=lambda topic: topic.years[0])
]

Groups = list[tuple[str, list[ListedDeck]]]


def listed_for(teacher: Teacher) -> list[ListedDeck]:
    reached = decks_reached_by(teacher).only(
        "title", "listing_json", "playable", "edited", "owner__username"
    )
    in_order = sorted(reached, key=lambda stored: sort_key(stored.title))
    stored = [ListedDeck(str(d.pk), d.listing, d, d.owner_id == teacher.pk) for d in in_order]
    return stored + BUILT_IN


def by_heading(decks: list[ListedDeck]) -> Groups:
    """The teacher's own, the shared ones, and the built-in ones by area. None is empty."""
    groups = [
        (_("Your decks"), [deck for deck in decks if deck.is_own]),
        (_("Shared with you"), [deck for deck in decks if deck.stored and not deck.is_own]),
    ]
    for area, name in AREAS.items():
        groups.append((_(name), [d for d in decks if not d.stored and d.listing.area == area]))
    return [(heading, group) for heading, group in groups if group]


def choices_of(decks: list[ListedDeck]) -> list[tuple[str, list[tuple[str, str]]]]:
    def label(deck: ListedDeck) -> str:
        if deck.stored and not deck.is_own:
            return f"{deck.title} ({deck.stored.owner.username})"
        return deck.title

    return [(heading, [(d.id, label(d)) for d in group]) for heading, group in by_heading(decks)]
