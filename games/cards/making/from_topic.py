"""A deck from a topic: its exercises, grouped by value, and the best of them kept."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import TypeAlias

from games.algebra import Expr, Unreadable
from games.algebra.estimates import point_for
from games.cards.card_text import fits, read_card
from games.cards.deck import STARTER, Deck, Form, Section, Value
from games.cards.making.exercises import Exercise, exercises, key_of
from games.cards.making.unsuitable import cancels_a_term, is_padded
from games.cards.topics import TOPICS
from games.cards.topics.topic import Chapter, Topic
from games.kinds.kind import Maths
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

Supply: TypeAlias = dict[int, dict[str, list[Exercise]]]
"""One value's exercises in one chapter, by level and by the pattern's text."""

# Algebra Eights deals each value in three forms besides its simplest.
_FEWEST_IN_A_SECTION = 3
_LOOKS_FOR_A_MISTAKE = 3


def generate(topic_id: str, chance: Random) -> Deck:
    if topic_id not in TOPICS:
        problem = _("There is no topic “%(name)s”. There are: %(known)s.")
        raise Refusal("topic", Message(problem, name=topic_id[:40], known=", ".join(TOPICS)))
    return deck_of(TOPICS[topic_id], chance)


def deck_of(topic: Topic, chance: Random) -> Deck:
    maker = _Maker(topic, chance)
    values = (maker.value(key) for key in maker.simplest)
    kept = tuple(value for value in values if len(value.forms) >= topic.fewest_forms)
    sections = tuple(Section(chapter.id, chapter.title) for chapter in topic.chapters)
    deck = Deck("", topic.title, kept, sections=sections, years=topic.years, area=topic.area)
    return deck.with_kind(topic.kind)


class _Maker:
    def __init__(self, topic: Topic, chance: Random) -> None:
        self.topic, self.kind, self.chance = topic, topic.kind, chance
        self.allowed = {key_of(text, self.kind, True): text for text in topic.answers}
        self.simplest: dict[str, str] = {}
        self.supplies: dict[str, dict[str, Supply]] = defaultdict(dict)
        self.may_cancel = {chapter.id for chapter in topic.chapters if chapter.may_cancel}
        for chapter in topic.chapters:
            self.choose_values(chapter)
        self.index = self.kind.index_of([*map(self.kind.parse, self.simplest.values())])
        self.uses: Counter[str] = Counter()
        self.taken: set[str] = set()

    def supplies_of(self, chapter: Chapter) -> dict[str, Supply]:
        found: dict[str, Supply] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
        for level, patterns in chapter.levels.items():
            for pattern in patterns:
                for text in pattern.texts:
                    for key, exercise in exercises(pattern, text, self.kind, self.chance):
                        if key in self.allowed or not self.allowed:
                            found[key][level][text].append(exercise)
        return found

    def choose_values(self, chapter: Chapter) -> None:
        """Those with enough at the most levels, and of them those that other chapters have."""
        supplies = self.supplies_of(chapter)
        places = {key: place for place, key in enumerate(self.allowed)}

        def rank(key: str) -> tuple[int, bool, int, int]:
            counts = [sum(map(len, texts.values())) for texts in supplies[key].values()]
            enough = sum(min(count, _FEWEST_IN_A_SECTION) for count in counts)
            return -enough, key not in self.simplest, places.get(key, 0), -min(counts)

        ranked = [
            key for key in sorted(supplies, key=rank) if -rank(key)[0] >= _FEWEST_IN_A_SECTION
        ]
        usable = (key for key in ranked if self.has_simplest(key, supplies[key]))
        for key in islice(usable, self.topic.values):
            self.supplies[key][chapter.id] = supplies[key]

    def has_simplest(self, key: str, supply: Supply) -> bool:
        if key in self.simplest:
            return True
        exercise = next(iter(supply[min(supply)].values()))[0]
        try:
            given = self.allowed.get(key) or exercise.answer
            card = read_card(given or exercise.text, self.kind)
            value = card if given else self.kind.simplest(card)
        except Unreadable:
            return False
        others = (read_card(text, self.kind) for text in self.simplest.values())
        is_new = self.allowed or not any(self.kind.surely_alike(value, other) for other in others)
        if is_new and fits(self.kind.extent(value), self.topic.room):
            self.simplest[key] = self.kind.to_text(value)
        return key in self.simplest

    def value(self, key: str) -> Value:
        value, supplies = read_card(self.simplest[key], self.kind), self.supplies[key]
        sharing = Counter(level for supply in supplies.values() for level in supply)
        forms = []
        for section, supply in supplies.items():
            for level in sorted(supply):
                wanted = max(_FEWEST_IN_A_SECTION, math.ceil(self.topic.forms / sharing[level]))
                sources = {
                    shape: self.good_cards(value, own, section)
                    for shape, own in supply[level].items()
                }
                texts = islice(self.forms(sources, level), wanted)
                forms += [Form(text, level, section) for text in texts]
        return Value(self.simplest[key], tuple(forms))

    def forms(self, sources: dict[str, Iterator[Maths]], level: int) -> Iterator[str]:
        """One of each shape in turn. All values share the shapes, so a shape tells little."""
        sources = dict(sorted(sources.items(), key=lambda source: self.uses[source[0]]))
        spare: dict[str, list[Maths]] = defaultdict(list)
        while sources:
            for shape, source in list(sources.items()):
                card = self.next_card(source, spare[shape], level)
                if card is None:
                    del sources[shape]
                elif (text := self.kind.to_text(card)) not in self.taken:
                    self.taken.add(text)
                    self.uses[shape] += 1
                    yield text

    def next_card(self, source: Iterator[Maths], spare: list[Maths], level: int) -> Maths | None:
        """If one is near, one on which a typical mistake gives another of the values."""
        for card in islice(source, _LOOKS_FOR_A_MISTAKE):
            if level == STARTER or self.index.exposes_a_mistake(card):
                return card
            spare.append(card)
        return spare.pop() if spare else None

    def good_cards(self, value: Maths, supply: list[Exercise], section: str) -> Iterator[Maths]:
        """The keys are estimates or the pattern's own word, so each card is compared exactly."""
        for exercise in supply:
            try:
                card = read_card(exercise.text, self.kind)
            except Unreadable:
                continue
            if (
                fits(self.kind.extent(card), self.topic.room)
                and not self.only_cancels(card, value, section)
                and self.kind.surely_alike(card, value)
                and self.kind.needs_work(card, value)
            ):
                yield card

    def only_cancels(self, card: Maths, value: Maths, section: str) -> bool:
        return isinstance(card, Expr) and (
            is_padded(card, point_for([]))
            or (section not in self.may_cancel and cancels_a_term(card, value))
        )
