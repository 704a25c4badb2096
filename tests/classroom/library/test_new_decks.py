from contextlib import nullcontext

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from classroom.library import limits, workload
from classroom.library.models import TeacherDeck
from tests.classroom.library.decks import outline
from tests.classroom.pages import overlaps


def new(client, way, **data):
    return client.post(reverse(f"library:new_{way}"), data)


def test_a_topic_gives_a_playable_deck(owner):
    answer = new(owner, "topic", topic="counting")
    made = TeacherDeck.objects.get()
    assert answer.url == reverse("library:editor", args=[made.pk])
    assert made.playable


def test_own_values_come_first_and_the_rest_is_made(owner):
    new(owner, "values", title="Signs", text="-3\n6")
    made = TeacherDeck.objects.get()
    assert list(outline(made))[:2] == ["-3", "6"]
    assert made.playable


def test_pasted_expressions_are_sorted_by_value(owner):
    new(owner, "paste", text="a) x+x\nb) 2(x+1)\n3x-x")
    values = TeacherDeck.objects.get().deck.values
    assert {v.simplest: [form.text for form in v.forms] for v in values} == {
        "2x": ["x+x", "3x-x"],
        "2x+2": ["2(x+1)"],
    }


def test_a_worksheet_can_be_played_at_once_and_says_what_it_left_out(owner, teacher, edit):
    school_class = teacher.classes.create(name="9B")
    text = "Brackets\n1. 2(x+1) = 2x+2\n2. 3x-x = 2x\n3. 1/2x\n4. 1+1 = 3\n<b>Name</b>"
    address = new(owner, "paste", text=text).url
    made = TeacherDeck.objects.get()
    assert (made.title, made.playable) == ("Brackets", True)
    page = owner.get(address).text
    assert f"{reverse('play:new_lesson', args=[school_class.pk])}?deck={made.pk}" in page
    assert 'data-rewrites="1/2x"' in page
    assert "The answer 3 does not fit. The deck has 2." in page
    assert "&lt;b&gt;Name" in page
    assert "1/2x" not in edit(made, "close-notes").text


def test_a_question_is_asked_before_the_deck_is_made(owner):
    text = "- 2(x+1)\n- 3x-x"
    assert 'name="answer-dashes"' in new(owner, "paste", text=text).text
    assert not TeacherDeck.objects.exists()
    new(owner, "paste", text=text, **{"answer-dashes": "no"})
    assert list(outline(TeacherDeck.objects.get())) == ["-2x-2", "-4x"]


def test_a_sheet_that_mixes_kinds_makes_a_deck_of_each(owner):
    new(owner, "paste", title="Test", text="x+x\n2+3\n3x-4x\n2x = 8\n3x = 15")
    made = {one.title: list(outline(one)) for one in TeacherDeck.objects.filter(playable=True)}
    assert made == {"Test": ["2x", "5", "-x"], "Test: Equations": ["x=4", "x=5"]}


def test_an_exported_deck_imports_as_it_was(owner, draft, edit):
    edit(draft, "title", text='Bråk; "9B"\r\nSet-Cookie: a/b')
    edit(draft, "add", text="1/2x")
    exported = owner.get(reverse("library:export", args=[draft.pk]))
    assert exported["Content-Disposition"].endswith("''Br%C3%A5k-9B-Set-Cookie-a-b.txt")
    new(owner, "file", file=SimpleUploadedFile("deck.txt", exported.content))
    imported = TeacherDeck.objects.latest("pk")
    assert imported.deck.values == draft.deck.values
    assert imported.title == 'Bråk; "9B" Set-Cookie: a/b (2)'


@pytest.mark.parametrize(
    ("way", "typed", "cause"),
    [
        ("values", "2x\n1/0", "“1/0” can&#x27;t be an answer"),
        ("values", "\n".join(map(str, range(14))), "you wrote 14"),
        ("paste", "1+1\n" * 501, "at most 500 exercises"),
    ],
)
def test_a_refusal_names_the_cause_and_keeps_the_text(owner, way, typed, cause):
    page = new(owner, way, text=typed).text
    assert cause in page
    assert typed in page
    assert not TeacherDeck.objects.exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.7", "not a text file"),
        (b"value: 1\nlevel 4: 2-1", "Line 2"),
        (b"#" * 1_000_001, "at most 1000 kB"),
        (b"", "empty"),
    ],
    ids=["pdf", "level", "large", "empty"],
)
def test_a_bad_file_is_refused(owner, content, cause):
    assert cause in new(owner, "file", file=SimpleUploadedFile("deck.txt", content)).text


def test_a_teacher_has_room_for_only_so_many_decks(owner, draft, monkeypatch):
    monkeypatch.setattr(limits, "MOST_DECKS", 1)
    assert "Delete one first" in new(owner, "paste").text
    copying = owner.post(reverse("library:copy", args=[draft.pk]), follow=True)
    assert "Delete one first" in copying.text
    assert TeacherDeck.objects.count() == 1


def test_overlapping_requests_keep_to_the_limit(owner, teacher, monkeypatch):
    monkeypatch.setattr(limits, "MOST_DECKS", 1)
    monkeypatch.setattr(workload, "limited", lambda teacher_id: nullcontext())
    for _answers in overlaps(
        lambda: new(owner, "paste", text="x+x"), lambda: new(owner, "paste", text="3x-x")
    ):
        assert teacher.decks.count() == 1
