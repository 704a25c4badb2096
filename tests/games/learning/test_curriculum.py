from collections import Counter
from pathlib import Path

import pytest

from games.cards.builtin import builtin_deck
from games.cards.topics import TOPICS
from games.cards.topics.areas import AREAS
from games.kinds.books import SKILLS
from games.learning.curriculum import LGR22, LK20, SYLLABUSES
from games.learning.evidence import skills_of
from tests.games.learning.curriculum_tables import tables

SAMPLE = 12
each_syllabus = pytest.mark.parametrize("syllabus", SYLLABUSES, ids=lambda one: one.id)


def test_the_syllabuses_are_whole():
    assert len(LGR22.aims) == 28
    in_year = Counter(aim.year for aim in LK20.aims)
    assert [in_year[year] for year in LK20.years] == [10, 11, 11]


@each_syllabus
def test_every_skill_and_deck_serves_an_aim(syllabus):
    assert {skill for aim in syllabus.aims for skill in aim.skills} == set(SKILLS)
    assert {deck for aim in syllabus.aims for deck in aim.decks} == set(TOPICS)


def test_every_deck_has_an_area_and_a_year_in_each_country():
    assert {topic.area for topic in TOPICS.values()} <= set(AREAS)
    assert [deck for deck in TOPICS for one in SYLLABUSES if not one.years_of(deck)] == []


@each_syllabus
def test_a_deck_is_named_only_where_a_third_of_its_cards_train_the_aims_skills(syllabus):
    def share(aim, deck_id, section):
        deck = builtin_deck(deck_id)
        cards = [
            (form.text, value.simplest)
            for value in deck.values
            for form in value.forms
            if section in ("", form.section)
        ]
        sample = [cards[number * len(cards) // SAMPLE] for number in range(SAMPLE)]
        found = (skills_of(text, deck.kind, simplest) for text, simplest in sample)
        return sum(not set(skills).isdisjoint(aim.skills) for skills in found) / SAMPLE

    named = [(aim, *place) for aim in syllabus.aims for place in aim.places]
    assert [(one[0].summary, *one[1:]) for one in named if share(*one) < 1 / 3] == []


def test_the_manual_has_the_tables():
    manual = (Path(__file__).parents[3] / "docs/curriculum.md").read_text("utf-8")
    for table in tables():
        assert table in manual
