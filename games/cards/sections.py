"""A deck's sections, and the part of it that a teacher has ticked."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import chain, count

from msgspec.structs import replace

from games.cards.deck import MOST_SECTIONS, Deck, Section, Value
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

LONGEST_ID = 40
# The forms that are in no section, in a deck that has some.
OTHERS = Section("", _("Other exercises"))


def with_section(sections: Sequence[Section], title: str) -> tuple[tuple[Section, ...], str]:
    """The sections with one of this title or id among them, and its id."""
    if not title:
        return tuple(sections), OTHERS.id
    known = {section.title.casefold(): section.id for section in sections}
    known |= {section.id: section.id for section in sections}
    if found := known.get(title) or known.get(title.casefold()):
        return tuple(sections), found
    check_sections(len(sections) + 1)
    stem = "-".join(re.findall(r"\w+", title.lower()))[: LONGEST_ID - 3] or "section"
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    unused = next(name for name in names if all(name != section.id for section in sections))
    return (*sections, Section(unused, title)), unused


def check_sections(sections: int) -> None:
    if sections > MOST_SECTIONS:
        problem = _("A deck can have at most %(most)s sections.")
        raise Refusal("limit", Message(problem, most=MOST_SECTIONS))


def used_sections(deck: Deck) -> tuple[Section, ...]:
    used = {form.section for value in deck.values for form in value.forms}
    return tuple(section for section in deck.sections if section.id in used)


@lru_cache(maxsize=256)
def sections_to_tick(deck: Deck) -> tuple[Section, ...]:
    """Those that have forms. None where there is nothing to choose between."""
    has_others = any(not form.section for value in deck.values for form in value.forms)
    sections = used_sections(deck) + (OTHERS,) * has_others
    return sections if len(sections) > 1 else ()


def ticks_for(deck: Deck, ticked: Collection[str]) -> tuple[str, ...]:
    """As they are stored: in the deck's order, and none for the whole deck."""
    known = [section.id for section in sections_to_tick(deck)]
    kept = tuple(section for section in known if section in ticked)
    return kept if len(kept) < len(known) else ()


@lru_cache(maxsize=64)
def in_sections(deck: Deck, ticked: tuple[str, ...]) -> Deck:
    """The forms of these sections, and the values that have any. No ticks is the whole deck."""
    if not ticked:
        return deck
    values = (
        Value(value.simplest, forms)
        for value in deck.values
        if (forms := tuple(form for form in value.forms if form.section in ticked))
    )
    return replace(deck, values=tuple(values))
