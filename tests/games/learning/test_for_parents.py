"""What the sheet for parents claims, and its examples."""

from random import Random

import pytest

from games.kinds.books import SKILLS
from games.learning.evidence import skills_of
from games.learning.improvement import Answers, improved
from games.learning.plain_skills import PLAIN_SKILLS


def test_each_skill_has_an_example_that_needs_it_with_the_right_answer():
    assert PLAIN_SKILLS.keys() == SKILLS.keys()
    for skill, (_words, text, answer, kind) in PLAIN_SKILLS.items():
        assert skill in skills_of(text, kind, answer), skill
        assert kind.alike(kind.parse(text), kind.parse(answer)), skill


def share_said_to_improve(chances):
    """Of 300 pupils with six skills, who give 15 answers to each on a day for each chance."""
    luck = Random(0)

    def day(chance):
        return Answers(sum(luck.random() < chance for _ in range(15)), 15, 15)

    pupils = ({skill: [*map(day, chances)] for skill in range(6)} for _ in range(300))
    return sum(bool(improved(courses)) for courses in pupils) / 300


@pytest.mark.parametrize("chance", [0.4, 0.8])
def test_a_pupil_who_learns_nothing_is_seldom_said_to_improve(chance):
    assert share_said_to_improve([chance] * 4) < 0.05


def test_one_who_learns_is():
    assert share_said_to_improve([0.4, 0.6, 0.8, 0.9]) > 0.9


def test_one_day_or_a_few_answers_show_nothing():
    assert not improved({"one day": [Answers(20, 40, 40)]})
    assert not improved({"few": [Answers(0, 9, 9), Answers(9, 9, 9)]})
