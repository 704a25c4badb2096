"""What a list shows of a deck. It is kept apart from the cards, so that no list reads them."""

from games.cards.deck import Deck, Section
from games.cards.sections import sections_to_tick
from games.cards.topics.topic import Topic
from games.kinds import HasKind

SAMPLES = 3


class Listing(HasKind, frozen=True):
    kind_id: str = "expressions"
    positive_letters: bool = False
    samples: tuple[str, ...] = ()
    sections: tuple[Section, ...] = ()
    years: tuple[int, ...] = ()
    area: str = ""


def listing_of(deck: Deck) -> Listing:
    spread = deck.values[:: max(len(deck.values) // SAMPLES, 1)][:SAMPLES]
    samples = tuple(value.forms[0].text if value.forms else value.simplest for value in spread)
    sections = tuple(section for section in sections_to_tick(deck) if section.id)
    return Listing(deck.kind_id, deck.positive_letters, samples, sections, deck.years, deck.area)


def listing_of_topic(topic: Topic) -> Listing:
    sections = tuple(Section(one.id, one.title) for one in topic.chapters)
    listing = Listing(samples=topic.samples, sections=sections, years=topic.years, area=topic.area)
    return listing.with_kind(topic.kind)
