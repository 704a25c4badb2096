from random import Random

import pytest
from msgspec.structs import replace

from games.engine.players import Player
from games.learning.mastery import Stage, neediest_skill, standings
from tests.games.learning.days import days, tries

TEN = "+" * 10


def stage_after(*each, skill="roots"):
    return standings(days(*each))[skill].stage


@pytest.mark.parametrize(
    ("marks", "stage"),
    [
        (["++++"], Stage.TOO_FEW),
        (["--", "--"], Stage.TOO_FEW),
        (["++-+-"], Stage.PRACTISE_MORE),
        ([TEN * 10], Stage.ON_THE_WAY),
        ([TEN * 10, "+"], Stage.ON_THE_WAY),
        ([TEN, TEN], Stage.ON_THE_WAY),
        ([TEN, TEN + "++"], Stage.SECURE),
        ([TEN, TEN * 10], Stage.SECURE),
        (["++++-" * 20] * 9, Stage.ON_THE_WAY),
        (["-" * 50, TEN * 2, TEN * 2], Stage.SECURE),
        ([TEN * 5] * 9 + ["+-" * 10], Stage.PRACTISE_MORE),
    ],
)
def test_the_stage_after_some_days(marks, stage):
    assert stage_after(*marks) == stage


@pytest.mark.parametrize(
    "how", [{"kind": "chosen"}, {"kind": "matched"}, {"level": 0}, {"helped": True}]
)
def test_only_unaided_typed_tries_above_the_starter_level_make_secure(how):
    assert stage_after(*[tries(TEN * 3, **how)] * 5) == Stage.ON_THE_WAY


@pytest.mark.parametrize(("others", "stage"), [("+", Stage.SECURE), ("+-", Stage.ON_THE_WAY)])
def test_a_short_run_is_enough_only_where_the_other_cards_go_well(others, stage):
    day = tries("+" * 6) + tries(others * 30, ["powers"])[6:]
    assert stage_after(day, day) == stage


def test_a_card_that_comes_again_on_the_day_proves_nothing():
    assert stage_after(tries("+++") * 9, tries("+++") * 9) == Stage.ON_THE_WAY


def test_a_mistake_in_another_skill_is_no_need_and_no_proof():
    slip = tries("a", ["powers"], other_skills=["roots"])[0]
    day = [*tries(TEN), *(replace(slip, text=f"slip {number}") for number in range(6))]
    assert stage_after(day, day) == Stage.ON_THE_WAY
    assert neediest_skill(days(day)) == "powers"


@pytest.mark.parametrize(
    ("share", "lessons", "least", "most"), [(0.6, 20, 0, 1), (0.95, 3, 95, 100)]
)
def test_of_a_hundred_pupils_the_lucky_are_never_secure(share, lessons, least, most):
    chance, secure = Random(0), 0
    for _ in range(100):
        played = days(
            *("".join("+-"[chance.random() > share] for _ in range(15)) for _ in range(lessons))
        )
        stages = (standings(played[: end + 1])["roots"].stage for end in range(lessons))
        secure += Stage.SECURE in stages
    assert least <= secure <= most


def test_a_deal_is_told_the_latest_answers_with_each_deck():
    linear = [*tries("-" * 40, deck="linear"), *tries("+", deck="linear", kind="matched")]
    played = days(linear, tries("+", deck="7", level=3), tries("+", deck="linear", level=0))
    assert Player.knowing(played).latest == {
        "linear": ((1, False),) * 29 + ((0, True),),
        "7": ((3, True),),
    }
