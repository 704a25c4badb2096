"""The settings page changes what the teacher changed, and says what is so."""

import re

import pytest
from django.urls import reverse
from msgspec.structs import replace

from classroom.library import checking, keeping
from classroom.play import lessons, tables
from classroom.play.models import Lesson, Match, Setup
from classroom.play.setups import presets
from classroom.practice.choosing import last_choice
from games.registry import GAMES
from tests.classroom.library.decks import READY
from tests.classroom.pages import fields_of
from tests.fixed_decks import fixed_deck
from tests.tables import setup_for


@pytest.fixture
def page(school_class):
    return reverse("play:new_lesson", args=[school_class.pk])


@pytest.fixture
def colleague(school_class, other_teacher, as_teacher):
    school_class.teachers.add(other_teacher)
    return as_teacher(other_teacher)


@pytest.fixture
def own(teacher):
    return keeping.create(teacher, lambda: READY)


def with_deck(deck):
    return Setup.of(GAMES["eights"], GAMES["eights"].choose({}), deck)


def opened(browser, path):
    """Gives the function that sends the page's form, with some changes."""
    shown = fields_of(browser.get(path), "deck")
    return lambda **changes: browser.post(path, shown | changes)


def edit(stored):
    keeping.change(
        stored, lambda deck: replace(deck, values=deck.values[::-1]), str(stored.revision)
    )
    checking.check(stored)


def in_use():
    return Lesson.objects.get(ended=None).setup


@pytest.mark.parametrize("case", ["a colleague's", "edited", "deleted", "narrowed"])
def test_a_new_timer_leaves_the_deck_alone(
    case, own, school_class, pupils, client, colleague, page
):
    linear = fixed_deck("linear")
    deck = replace(linear, values=linear.values[::-1]) if case == "narrowed" else own.deck
    lesson = lessons.start(school_class, with_deck(deck), 4)
    tables.arrange(lesson)
    browser = colleague if case == "a colleague's" else client
    opened_before = opened(browser, page)
    if case == "edited":
        edit(own)
    elif case == "deleted":
        own.delete()

    for send, timer in ((opened_before, "80"), (opened(browser, page), "90")):
        send(timer=timer)
        assert (in_use().deck, in_use().chosen["timer"]) == (deck, timer)
    opened(browser, reverse("play:table_settings", args=[lesson.pk, 1]))(timer="off")
    assert lesson.plans.get(number=1).own_setup.deck == deck


def test_an_edit_reaches_an_open_lesson_when_chosen_and_the_next_by_itself(
    own, school_class, client, page
):
    lesson = lessons.start(school_class, with_deck(own.deck), 4)
    edit(own)
    opened(client, page)(deck=own.pk)
    assert in_use().deck == own.deck
    lessons.end(lesson)
    edit(own)
    opened(client, page)()
    assert in_use().deck == own.deck


def test_a_preset_outlives_its_deck(own, teacher, client, page):
    deck = own.deck
    saved = presets.save(teacher, "Friday", with_deck(deck), 3, "mixed", "20")
    own.delete()
    opened(client, f"{page}?saved={saved}")()
    assert in_use().deck == deck


def test_each_of_two_teachers_keeps_their_change(lesson, client, colleague, page):
    one, other = opened(client, page), opened(colleague, page)
    one(deck="quadratics", table_size=2, combinations=["+"])
    other(timer="off")
    lesson.refresh_from_db()
    chosen = lesson.setup.chosen
    assert (lesson.setup.deck.id, lesson.table_size) == ("quadratics", 2)
    assert (chosen["combinations"], chosen["timer"]) == ("+", "off")


def test_a_preset_sets_all_its_rules_whatever_has_changed(lesson, client, colleague, page):
    send = opened(client, f"{page}?preset=lesson")
    opened(colleague, page)(timer="off", deck="quadratics")
    send()
    assert (in_use().chosen, in_use().deck.id) == (GAMES["eights"].choose({}), "quadratics")


def test_an_old_page_asks_again_where_its_button_would_do_something_else(
    school_class, pupils, client, colleague, page
):
    opening, also_opening = opened(client, page), opened(colleague, page)
    assert opening().url == opening().url
    asked = also_opening(timer="90")
    assert "opened on another device" in asked.text
    assert in_use().chosen["timer"] == "60"
    colleague.post(page, fields_of(asked, "deck"))
    assert in_use().chosen["timer"] == "90"

    switching, saving = opened(client, f"{page}?game=nine-alike"), opened(colleague, page)
    tables.start(Lesson.objects.get())
    asked = switching()
    assert "Tables have been made" in asked.text
    client.post(page, fields_of(asked, "deck"))
    assert "switched on another device" in saving(timer="off").text
    assert {match.game.id for match in Match.objects.filter(ended=None)} == {"nine-alike"}

    saving = opened(client, page)
    lessons.end(Lesson.objects.get())
    assert "The lesson has ended" in saving().text
    assert not Lesson.objects.filter(ended=None).exists()


def test_a_tables_settings_do_not_reach_the_table_that_took_its_number(lesson, client):
    tables.arrange(lesson)
    send = opened(client, reverse("play:table_settings", args=[lesson.pk, 1]))
    tables.regroup(lesson)
    assert "That table is gone" in client.get(send(timer="off").url).text
    assert not lesson.plans.exclude(own_setup=None).exists()


def test_a_preset_is_ticked_only_over_its_own_values(teacher, client, page):
    saved = (
        f"{page}?saved={presets.save(teacher, 'Friday', setup_for(timer='90'), 3, 'mixed', '20')}"
    )

    def ticked(answer):
        return re.findall(
            r'class="preset"[^>]*aria-current[^>]*>\s*<b>(?:<bdi>)?(\w+)', answer.text
        )

    assert ticked(client.get(saved)) == ["Friday"]
    assert ticked(client.get(f"{saved}&preset=classic")) == ["Classic"]
    assert "Friday" not in ticked(client.get(f"{saved}&game=nine-alike"))
    assert ticked(opened(client, saved)(timer="5")) == []


def test_a_lesson_is_named_by_all_that_was_played_in_it(school_class, pupils, client):
    for setup in setup_for(), setup_for(deck="quadratics"), setup_for("nine-alike", deck=None):
        lesson = lessons.start(school_class, setup, 3)
        tables.regroup(lesson)
        if not lesson.tables.exists():
            tables.start(lesson)
    lessons.end(lesson)
    [(_lesson, played)] = client.get(reverse("play:lessons", args=[school_class.pk])).context[
        "lessons"
    ]
    titles = [fixed_deck(deck).title for deck in ("linear", "quadratics")]
    assert played == {"Algebra Eights": titles, "Nine Alike": []}
    assert last_choice(pupils[0])[0].id == "quadratics"
