import re
from unittest.mock import Mock

import pytest
from django.urls import reverse

from classroom.library import keeping
from classroom.play import lessons, tables
from classroom.play.dealing import shuffling
from classroom.play.models import Lesson, Match, Setup, Stock
from classroom.practice import warm_up
from classroom.privacy.erasing import delete_play
from games.cards.deck_file import read_deck
from tests.stocks import EXERCISES, STOCK, WORKSHEET


@pytest.fixture
def stock(teacher):
    return keeping.create(teacher, lambda: STOCK)


@pytest.fixture
def settings_page(school_class):
    return reverse("play:new_lesson", args=[school_class.pk])


def send(browser, path, query=None, **changes):
    form = browser.get(path, query).context["form"]
    data = {field.name: field.value() for field in form if field.value() is not None}
    return browser.post(path, data | changes)


def ticked_on(page):
    return re.findall(r'name="sections"\s+value="([^"]*)"\s+checked', page.text)


def only_subtracts(match):
    key = match.deal.key
    return all(re.fullmatch(r"\d+-\d", text) for text in key.values.keys() - set(key.simplest))


def test_a_lesson_its_preset_its_repeat_and_practice_keep_the_ticks(
    stock, owner, teacher, settings_page, school_class, as_pupil
):
    send(owner, settings_page, deck=stock.pk, sections=["minus"], preset_name="Minus")
    lesson = Lesson.objects.get()
    assert "Subtracting" in owner.get(reverse("play:lesson", args=[lesson.pk])).text
    lessons.end(lesson)
    assert ticked_on(owner.get(settings_page)) == ["minus"]
    preset = owner.get(settings_page, {"saved": teacher.presets.get().pk})
    assert (ticked_on(preset), bool(preset.context["form"].saved_preset)) == (["minus"], True)
    assert ticked_on(owner.get(settings_page, {"deck": "linear"})) == []
    pupil = as_pupil(school_class.students.first())
    for game in ("practice", "eights", "nine-alike"):
        pupil.post(reverse("practice:start"), {"game": game})
        assert only_subtracts(Match.objects.latest("pk"))
    owner.post(reverse("play:repeat", args=[lesson.pk]))
    assert lessons.open_lesson_of(school_class).setup.sections == ["minus"]


def test_a_trial_and_a_pack_have_only_the_ticked_sections(stock, owner):
    send(owner, reverse("play:try"), deck=stock.pk, sections=["minus", "of-another-deck"])
    assert only_subtracts(Match.objects.get())
    page = owner.get(reverse("library:print", args=[stock.pk]), {"sections": "times"})
    assert all(re.fullmatch(r"\d+(:\d)?", card.text) for card in page.context["pack"].cards)


def test_lessons_share_one_copy_of_a_stock_and_do_not_repeat_its_values(
    stock, owner, settings_page, school_class, monkeypatch
):
    dealt, values = Mock(wraps=shuffling.deal_json), []
    monkeypatch.setattr(shuffling, "deal_json", dealt)
    monkeypatch.setattr(shuffling, "_stocks", {})
    for _ in range(3):
        send(owner, settings_page, deck=stock.pk, level="2")
        lesson = lessons.open_lesson_of(school_class)
        tables.arrange(lesson, with_missing=True)
        for plan in lesson.plans.all():
            tables.deal(plan)
        values += Match.objects.latest("pk").deal.key.simplest
        lessons.end(lesson)
        assert len(lesson.setup.deck_json) < 500
    assert len(set(values)) == 39
    assert sum(bool(call.args[2]) for call in dealt.mock_calls) == 1
    first, *others = Lesson.objects.all()
    delete_play([first])
    assert Stock.objects.count() == 1
    delete_play(others)
    assert (Setup.objects.count(), Stock.objects.count()) == (0, 0)


def test_the_form_says_where_combinations_will_not_work(teacher, stock, owner, settings_page):
    def note(deck, combinations):
        page = owner.get(settings_page, {"deck": deck.pk, "combinations": combinations})
        return re.search('id="combinations-note"[^>]*>([^<]*)', page.text)[1]

    sheet = keeping.create(teacher, lambda: WORKSHEET)
    equations = "kind: equations\nvalue: x=2\nlevel 1: 2x=4\nvalue: x=3\nlevel 1: x+1=4"
    assert note(stock, "+-*/") == note(sheet, "off") == ""
    assert "in 100 hands" in note(stock, "/")
    assert "the ticked operations" in note(sheet, "+-*/")
    assert "can’t be combined" in note(keeping.create(teacher, lambda: read_deck(equations)), "off")


def test_sections_with_one_answer_are_refused(teacher, owner):
    text = "section: A\nvalue: 2\nlevel 1: 1+1\nsection: B\nvalue: 3\nlevel 1: 1+2"
    deck = keeping.create(teacher, lambda: read_deck(text))
    assert "Tick one more" in send(owner, reverse("play:try"), deck=deck.pk, sections="a").text


def test_the_warm_up_is_on_the_open_lessons_worksheet(teacher, owner, settings_page):
    send(owner, settings_page, deck=keeping.create(teacher, lambda: WORKSHEET).pk)
    options = warm_up.puzzle(1, 0, warm_up.deck_of(Lesson.objects.get()))
    one, other, odd = sorted(options, key=lambda option: (option.is_odd, option.text in EXERCISES))
    assert one.text == EXERCISES[other.text] != EXERCISES[odd.text]


def test_the_editor_shows_a_page_of_a_stock_and_moves_a_card_between_sections(stock, owner, edit):
    path = reverse("library:editor", args=[stock.pk])
    pages = [owner.get(path, {"page": page}).context["grid"] for page in (1, 9)]
    assert [(grid.rows[0].number, grid.rows[-1].number) for grid in pages] == [(1, 26), (79, 80)]
    edit(stock, "change", value=0, form=0, was="0+1", text="0+1", level=2)
    edit(stock, "change", value=0, form=1, was="2-1", text="2-1", level=0, section="For Ali")
    assert [form.section for form in stock.deck.values[0].forms[:2]] == ["plus", "for-ali"]
    [row] = owner.get(path, {"section": "for-ali"}).context["grid"].rows
    assert [cell.spot.text for _level, cells in row.levels for cell in cells] == ["2-1"]


def test_one_section_can_be_copied(stock, owner, teacher):
    owner.post(reverse("library:copy", args=[stock.pk]), {"section": "times"})
    copy = teacher.decks.latest("pk")
    assert (copy.playable, [section.title for section in copy.deck.sections]) == (
        True,
        ["Dividing"],
    )
