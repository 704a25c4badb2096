import json

import pytest
from playwright.sync_api import expect

from classroom.accounts.models import Teacher
from classroom.library import keeping
from tests.classroom.library.decks import DRAFT, outline


@pytest.fixture
def teacher(transactional_db):
    return Teacher.objects.create(username="ingrid")


def card(page, text):
    return page.locator(f'[data-card="form"][data-was="{text}"]')


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_deck_is_pasted_mended_and_kept(device, teacher):
    page = device("phone", teacher, "/decks/new/paste/")
    page.get_by_label("Your worksheet").fill("- x+x\n- 4/2x")
    page.reload()
    press(page, "Make the deck")
    expect(page.get_by_role("radio", name="A bullet")).to_be_checked()
    press(page, "Make the deck")

    press(page, "Rewrite it")
    box = page.get_by_label("Type or paste expressions")
    expect(box).to_have_value("4/2x")
    box.fill("(4/2)x")
    press(page, "Add the cards")
    card(page, "(4/2)x").click()
    page.get_by_label("Expression", exact=True).fill("4x/2")
    expect(page.locator("#card-preview .middle mfrac")).to_be_visible()
    page.get_by_role("radio", name="3").check()
    press(page, "Save")
    expect(card(page, "4x/2")).to_be_visible()

    card(page, "x+x").click()
    press(page, "Remove")
    expect(card(page, "x+x")).to_have_count(0)
    press(page, "Undo")
    expect(card(page, "x+x")).to_be_visible()
    assert outline(teacher.decks.get()) == {"2x": ["x+x @1", "4x/2 @3"]}

    page.get_by_label("Type or paste expressions").fill("x+" * 100 + "x")
    press(page, "Add the cards")
    expect(page.locator("#toast")).to_contain_text("at most 200 characters")
    expect(page.get_by_label("Type or paste expressions")).to_have_value("x+" * 100 + "x")

    box.fill("1,125+250")
    press(page, "Add the cards")
    page.get_by_role("radio", name="Thousands").check()
    press(page, "Add the cards")
    expect(card(page, "1125+250")).to_be_visible()
    expect(page.get_by_role("radio", name="Thousands")).to_have_count(0)

    page.goto("/decks/new/paste/")
    expect(page.get_by_label("Your worksheet")).to_be_empty()


def test_nothing_typed_is_lost_with_two_tabs_and_no_network(device, teacher):
    stored = keeping.create(teacher, lambda: DRAFT)
    first = device("chromebook", teacher, f"/decks/{stored.pk}/edit/")
    context, address = first.context, first.url
    second = context.new_page()
    second.goto(address)

    context.set_offline(True)
    for page, sent, unsent in [(first, "x+x", "5x-x"), (second, "2+x+x", "6x-x")]:
        page.get_by_label("Type or paste expressions").fill(sent)
        press(page, "Add the cards")
        expect(page.locator("#toast")).to_contain_text("No contact with the server")
        page.get_by_label("Type or paste expressions").fill(unsent)
    first.get_by_label("Title").fill("Week 12")
    first.get_by_label("Title").press("Enter")
    first.close()
    second.close()
    context.set_offline(False)

    page = context.new_page()
    page.goto(address)
    expect(page.get_by_role("heading", level=1)).to_have_text("Week 12")
    expect(card(page, "x+x")).to_have_count(1)
    expect(card(page, "2+x+x")).to_have_count(1)
    expect(page.get_by_label("Type or paste expressions")).to_have_value("5x-x\n6x-x")


def test_unsent_edits_never_reach_another_deck_with_the_same_id(device, teacher):
    stored = keeping.create(teacher, lambda: DRAFT)
    path = f"/decks/{stored.pk}/edit/"
    page = device("chromebook", teacher, path)
    box = page.get_by_label("Type or paste expressions")
    page.context.set_offline(True)
    box.fill("x+x")
    press(page, "Add the cards")
    expect(page.locator("#toast")).to_contain_text("No contact with the server")

    # As after a restore, with the page still open.
    teacher.decks.all().delete()
    other = teacher.decks.create(pk=stored.pk, title=stored.title, deck_json=stored.deck_json)
    page.context.set_offline(False)
    expect(page.locator("#toast")).to_contain_text("This deck has been deleted")

    # As version 0.1.0 kept them.
    edits = [{"action": "remove", "value": 0, "was": "2x+2"}, {"action": "paste", "text": "9x-x"}]
    for number, edit in enumerate(edits):
        entry = [f"kortlek {teacher.pk} {path} edit {number}", json.dumps(edit)]
        page.evaluate("([key, value]) => localStorage.setItem(key, value)", entry)
    page.reload()
    expect(page.locator("#toast")).to_contain_text("They were not made")
    expect(box).to_have_value("9x-x")
    other.refresh_from_db()
    assert other.revision == 1
