from random import Random

import pytest
from msgspec.structs import replace

from games.eights import EIGHTS
from games.engine.dealing import Forms
from games.engine.match import Match
from games.engine.players import Player
from games.engine.working import Solve
from games.learning.days import levels_in
from games.learning.evidence import skills_of
from games.learning.fitting import level_for
from games.learning.telling_apart import tells_apart
from tests.fixed_decks import fixed_deck

LINEAR = fixed_deck("linear")
LEVEL_OF = levels_in(LINEAR)


def tries(marks):
    """`1+2-` is right at level 1, and then wrong at level 2."""
    return [(int(at), sign == "+") for at, sign in zip(marks[::2], marks[1::2], strict=True)]


@pytest.mark.parametrize(
    ("marks", "level"),
    [
        ("", 1),
        ("1-", 1),
        ("1-1+1-", 0),
        ("3-3-2-2-", 1),
        ("0+" * 8, 1),
        ("1+" * 30, 2),
        ("1+1+1+1-" * 7, 0),
        ("1+1+1+3-3-3-", 1),
        ("3+" * 30, 3),
    ],
)
def test_the_level_goes_down_quickly_and_up_again(marks, level):
    assert level_for(LINEAR, tries(marks)) == level


def test_nobody_is_moved_to_a_starter_level_that_the_deck_lacks():
    values = [replace(v, forms=tuple(f for f in v.forms if f.level)) for v in LINEAR.values]
    assert level_for(replace(LINEAR, values=tuple(values)), tries("1-" * 9)) == 1


@pytest.mark.parametrize(
    ("table", "player", "level"),
    [
        ("fitted", Player(), 1),
        ("fitted", Player(latest={"linear": tuple(tries("1-1-"))}), 0),
        ("fitted", Player(level=0), 0),
        ("2", Player(latest={"linear": tuple(tries("1-1-"))}), 2),
    ],
)
def test_the_teachers_word_goes_before_results(table, player, level):
    dealt = Forms(LINEAR, {"level": table}, Random(0)).dealt_to(player, 4)
    assert {LEVEL_OF[text] for _simplest, *texts in dealt for text in texts} == {level}


def test_a_hand_leans_towards_the_skill_that_is_missed():
    def cards_with(skill, player):
        hands = (Forms(LINEAR, {"level": "2"}, Random(n)).dealt_to(player, 4) for n in range(10))
        texts = (text for hand in hands for forms in hand for text in forms)
        return sum(skill in skills_of(text, LINEAR.kind) for text in texts)

    for skill in ("distributing", "minus-bracket"):
        assert cards_with(skill, Player(mastery={skill: 0.2})) > 1.2 * cards_with(skill, Player())


def answered(player, outcomes):
    """The cards that the pupil is given, answering the last one on offer each time."""
    chance = Random(1)
    match = Match(EIGHTS, EIGHTS.deal(EIGHTS.choose({}), LINEAR, [player, Player()], chance))
    for is_right in outcomes:
        task = match.view(0).tasks[-1]
        answer = match.deal.key.simplify(task.text) if is_right else str(90 + len(match.entries))
        match.append(match.decide(0, Solve(task.key, answer), 0, chance))
        yield task.text


def test_within_a_match_the_cards_follow_a_new_pupils_answers_but_keep_a_level_that_is_set():
    outcomes = [False] * 6 + [True] * 30
    levels = [LEVEL_OF[text] for text in answered(Player(), outcomes)]
    assert (levels[0], levels[5], levels[-1]) == (1, 0, 3)
    assert {LEVEL_OF[text] for text in answered(Player(level=1), outcomes[:25])} == {1}


def test_a_pupil_is_first_offered_a_card_that_tells_their_two_mistakes_apart():
    group = ("minus-bracket", "no-reciprocal")

    def telling(player):
        deals = (EIGHTS.deal(EIGHTS.choose({}), LINEAR, [player] * 2, Random(n)) for n in range(9))
        offered = []
        for match in (Match(EIGHTS, deal) for deal in deals):
            task = match.view(0).tasks[0]
            move = Solve(task.key, match.deal.key.simplify(task.text))
            offered.append(match.decide(0, move, 0, Random(0)).events[0].offer)
        return [tells_apart(text, group, LINEAR.kind) for text in offered]

    assert all(telling(Player(level=2, suspected=(group,))))
    assert not all(telling(Player(level=2)))
