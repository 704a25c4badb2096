from contextlib import nullcontext

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from classroom.library import limits, workload
from classroom.library.models import TeacherDeck
from classroom.library.pasting import expressions_in
from tests.classroom.library.decks import outline
from tests.classroom.pages import overlaps


def new(client, way, **data):
    return client.post(reverse(f"library:new_{way}"), data)


def test_a_topic_gives_a_playable_deck(owner):
    answer = new(owner, "topic", topic="negatives")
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


def test_a_paste_is_split_without_harming_the_maths():
    pasted = "1) 0,5x\t(a) b\r\n• -x; 1. 5\n\n2(x+1) = 2x+2"
    assert expressions_in(pasted) == ["0,5x", "(a) b", "-x", "1. 5", "2(x+1)", "2x+2"]


def test_an_exported_deck_imports_as_it_was(owner, draft, edit):
    edit(draft, "title", text='Bråk; "9B"\r\nSet-Cookie: a/b')
    edit(draft, "paste", text="1/2x")
    exported = owner.get(reverse("library:export", args=[draft.pk]))
    assert exported["Content-Disposition"].endswith("''Br%C3%A5k-9B-Set-Cookie-a-b.txt")
    new(owner, "file", file=SimpleUploadedFile("deck.txt", exported.content))
    imported = TeacherDeck.objects.latest("pk")
    assert imported.deck.values == draft.deck.values
    assert imported.title == 'Bråk; "9B" Set-Cookie: a/b (2)'


@pytest.mark.parametrize(
    ("way", "typed", "cause"),
    [
        ("values", "2x\n1/0", "“1/0” can&#x27;t be a value"),
        ("values", "\n".join(map(str, range(14))), "you wrote 14"),
        ("paste", "\n".join(map(str, range(6001))), "at most 6000 forms"),
        ("paste", "x+" * 101, "at most 200 characters"),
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


def test_letters_in_brackets_that_number_the_lines_are_no_factors():
    assert expressions_in("(a) 2(x+1)\n(b) (x+1)(x-1)") == ["2(x+1)", "(x+1)(x-1)"]


def test_overlapping_requests_keep_to_the_limit(owner, teacher, monkeypatch):
    monkeypatch.setattr(limits, "MOST_DECKS", 1)
    monkeypatch.setattr(workload, "limited", lambda teacher_id: nullcontext())
    for _answers in overlaps(
        lambda: new(owner, "paste", text="x+x"), lambda: new(owner, "paste", text="3x-x")
    ):
        assert teacher.decks.count() == 1
