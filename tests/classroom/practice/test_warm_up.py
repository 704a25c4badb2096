import re
from html import unescape

import pytest

from classroom.play import lessons
from classroom.practice.warm_up import PUZZLES_AT_A_LEVEL, deck_of, puzzle
from games.algebra import equivalent, parse
from games.cards.builtin import builtin_deck
from games.cards.deck import LEVELS
from tests.tables import setup_for


@pytest.mark.parametrize("level", LEVELS)
def test_each_puzzle_has_two_equal_cards_and_one_that_differs_in_any_place(level):
    made = [puzzle(level, number) for number in range(PUZZLES_AT_A_LEVEL)]
    for options in made:
        one, twin, odd = sorted(options, key=lambda option: option.is_odd)
        assert one.text != twin.text
        assert one.simplest == twin.simplest != odd.simplest
        assert all(equivalent(parse(option.text), parse(option.simplest)) for option in options)
    assert {[option.is_odd for option in options].index(True) for options in made} == {0, 1, 2}


def test_a_starter_puzzle_has_only_starter_forms():
    values = builtin_deck("linear").values + builtin_deck("negatives").values
    starters = {form.text for value in values for form in value.forms if form.level == 0}
    assert {option.text for number in range(20) for option in puzzle(0, number)} <= starters


def test_the_drawings_of_the_lessons_deck_are_in_its_warm_up(school_class):
    deck = deck_of(lessons.start(school_class, setup_for(deck="linear-functions"), 4))
    texts = [option.text for number in range(20) for option in puzzle(1, number, deck)]
    assert {"[graph", "[table"} <= {text.split()[0] for text in texts}


def levels_after(browser, misses):
    page, levels = browser.get("/home/").text, []
    for count in misses:
        page = browser.get(f"{next_in(page)}&misses={count}").text
        levels.append(int(re.search(r"level=(\d)", next_in(page))[1]))
    return levels


def next_in(page):
    return unescape(re.search('data-next="(.*?)"', page)[1])


def test_the_level_goes_down_quickly_and_up_again_unless_it_is_set(school_class, as_pupil):
    pupil = school_class.students.first()
    browser = as_pupil(pupil)
    levels = levels_after(browser, [2, 1] + [0] * 10)
    assert (levels[:2], levels[-1]) == ([1, 0], 1)
    school_class.students.update(level=0)
    assert set(levels_after(browser, [0] * 10)) == {0}
    assert browser.get("/home/warm-up/?level=9&lead=0&number=0&misses=0").status_code == 404


def test_closing_practice_ends_a_warm_up_that_is_under_way(school_class, as_pupil):
    browser = as_pupil(school_class.students.first())
    address = next_in(browser.get("/home/").text)
    school_class.practice_closed = True
    school_class.save()
    assert browser.get(f"{address}&misses=0").status_code == 404
