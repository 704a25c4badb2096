"""Rules for the class and for one table, presets, and another game."""

import pytest
from django.urls import reverse
from msgspec.structs import replace

from classroom.play import lessons
from classroom.play.models import Match, Score, Setup
from classroom.play.setups import presets
from games.cards.builtin import builtin_deck
from games.registry import GAMES
from tests.classroom.play.playing import playing, store, table_of
from tests.tables import setup_for, wrong_answer


@pytest.fixture
def page(school_class):
    return reverse("play:new_lesson", args=[school_class.pk])


def form(game="eights", **changes):
    """As the browser sends it."""
    fields = {"deck": "linear", "table_size": 4, "grouping": "random"}
    fields |= GAMES[game].choose({"level": "1"})
    return fields | ({"combinations": []} if game == "eights" else {}) | changes


def test_new_rules_wait_for_the_next_match_unless_asked_for_now(lesson, pupils, client, page):
    match = table_of(lesson, pupils[:2])
    client.post(page, form(timer="off"))
    assert Match.objects.get(ended=None) == match
    client.post(page, form(timer="off", now=""))
    assert len(playing(lesson)) == 2
    assert {m.deal.rules.turn_seconds for m in Match.objects.filter(ended=None)} == {None}


def test_another_game_keeps_the_scores_and_seats_everyone_anew(lesson, pupils, client, page):
    store(table_of(lesson, pupils[:2]), wrong_answer)
    client.post(f"{page}?game=nine-alike", form("nine-alike", deck="plain", table_size=7))
    assert playing(lesson) == {1: set(pupils)}
    assert Match.objects.get(ended=None).game.id == "nine-alike"
    assert Score.objects.count() == 2


def test_one_table_has_rules_of_its_own_until_it_gives_them_up(lesson, pupils, client):
    table_of(lesson, pupils[:2])
    table_of(lesson, pupils[2:4], 2)
    url = reverse("play:table_settings", args=[lesson.pk, 2])

    def timers():
        return [m.deal.rules.turn_seconds for m in Match.objects.filter(ended=None).order_by("pk")]

    assert "from 10 to 300" in client.post(url, form(timer="5", now="")).text
    client.post(url, form(timer="120", now=""))
    assert timers() == [60, 120]
    client.post(url, {"as_class": "", "now": ""})
    assert timers() == [60, 60]


def test_a_preset_is_saved_without_opening_a_lesson_and_fills_the_form(school_class, client, page):
    assert "required" in client.post(page, form(keep="")).context["naming"].errors.as_text()
    chosen = form(keep="", preset_name="Friday", timer="90", table_size=3, grouping="mixed")
    saved = client.post(page, chosen)
    assert not school_class.lessons.exists()
    initial = client.get(saved.url).context["form"].initial
    assert (initial["timer"], initial["table_size"], initial["grouping"]) == ("90", 3, "mixed")


def test_presets_have_a_limit_but_can_be_replaced(lesson, teacher, client, page):
    for number in range(presets.MOST_PRESETS):
        presets.save(teacher, str(number), lesson.setup, 4, "random", "20")
    refused = client.post(page, form(keep="", preset_name="One more"))
    assert "Delete one first" in refused.text
    assert 'value="One more"' in refused.text
    client.post(page, form(keep="", preset_name="7", table_size=2))
    assert teacher.presets.get(name="7").table_size == 2


def test_the_last_lesson_is_repeated_in_one_click(lesson, school_class, client):
    lessons.end(lesson)
    url = reverse("play:repeat", args=[lesson.pk])
    assert url in client.get(reverse("roster:classes")).text
    assert client.post(url).url == client.post(url).url
    again = lessons.open_lesson_of(school_class)
    assert (again.setup, again.table_size) == (lesson.setup, 3)


def shown(client, page, query=""):
    return client.get(f"{page}?{query}").context["form"].initial


def test_a_new_lesson_takes_a_built_in_deck_as_it_is_today(school_class, client, page):
    today = builtin_deck("fractions")
    older = replace(today, values=today.values[:13])
    game = GAMES["eights"]
    lesson = lessons.start(school_class, Setup.of(game, game.choose({}), older), 4)
    assert shown(client, page)["deck"].startswith("copy-")
    lessons.end(lesson)
    assert shown(client, page)["deck"] == "fractions"
    assert lessons.repeat(lesson).setup.whole_deck == older


def test_twenty_minutes_is_the_usual_length_and_a_chosen_one_is_kept(lesson, teacher, client, page):
    assert shown(client, page)["length"] == "by-hand"
    lessons.end(lesson)
    assert shown(client, page)["length"] == "20"
    assert "from 1 to 90" in client.post(page, form(length="number", **{"length-number": 91})).text
    client.post(page, form(length="no-limit", preset_name="Open"))
    opened = lessons.open_lesson_of(lesson.school_class)
    lessons.end(opened)
    assert lessons.repeat(opened).length == "no-limit"
    client.post(page, form(length="15"))
    assert shown(client, page)["length"] == "15"
    assert shown(client, page, f"saved={teacher.presets.get().pk}")["length"] == "no-limit"


def test_nine_alike_takes_the_last_maths_deck_and_classic_has_plain_cards(
    school_class, client, page
):
    def deck(query=""):
        return shown(client, page, f"game=nine-alike&{query}")["deck"]

    assert (deck(), deck("preset=classic")) == ("linear", "plain")
    lesson = lessons.start(school_class, setup_for(deck="factorising"), 4)
    assert deck() == "factorising"
    lessons.end(lesson)
    lesson = lessons.start(school_class, setup_for("nine-alike", None, sorting_time="10"), 4)
    assert deck() == "plain"
    lessons.end(lesson)
    assert (deck(), shown(client, page)["sorting_time"]) == ("factorising", "work")
    lessons.end(lessons.start(school_class, setup_for("nine-alike", None, "classic"), 4))
    assert (deck(), deck("preset=lesson")) == ("plain", "factorising")
