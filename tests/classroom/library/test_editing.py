import re
from threading import Semaphore

import pytest
from django.urls import reverse

from classroom import jobs
from classroom.library import edits, keeping, limits, workload
from classroom.library.browser_storage import name_for_teacher
from classroom.library.models import TeacherDeck
from games.cards.deck import Deck, Form, Value
from tests.classroom.library.decks import DRAFT, outline

FIRST_FORM = {"value": 0, "form": 0, "was": "2(x+1)"}


def test_a_wrong_form_is_marked_and_can_be_moved_with_its_level(draft, edit):
    answer = edit(draft, "change", **FIRST_FORM, text="4x/2", level=3)
    [wrong] = dict(answer.context["grid"].rows[0].levels)[3]
    assert str(wrong.problems[0].message) == "This is not 2x+2. It is 2x, which is answer 2."
    assert "Move it there" in answer.text
    edit(draft, "sort", value=0, form=0, was="4x/2")
    assert outline(draft) == {"2x+2": ["x+x+2 @1"], "2x": ["3x-x @2", "4x/2 @3"]}


def test_a_form_goes_to_the_value_that_is_chosen(draft, edit):
    edit(draft, "change", **FIRST_FORM, text="2(x+1)", level=1, to="2x")
    edit(draft, "add", value=0, was="2x+2", text="x+2+x", level=2)
    assert outline(draft) == {"2x+2": ["x+x+2 @1", "x+2+x @2"], "2x": ["3x-x @2", "2(x+1) @1"]}


def test_a_form_can_be_moved_to_the_starter_level_and_is_still_a_form(draft, edit):
    answer = edit(draft, "change", **FIRST_FORM, text="2(x+1)", level=0)
    assert "2(x+1) @0" in outline(draft)["2x+2"]
    assert re.search(r'data-card="form"[^>]*data-level="0"', answer.text)


def test_equal_values_can_be_joined(draft, edit):
    assert "Join them" in edit(draft, "change", value=1, was="2x", text="2+2x").text
    edit(draft, "change", value=1, form=0, was="3x-x", text="3x-x+2", level=2)
    edit(draft, "sort", value=1, was="2+2x")
    assert outline(draft) == {"2x+2": ["2(x+1) @1", "x+x+2 @1", "2+2x @1", "3x-x+2 @2"]}


def test_what_cannot_be_read_waits_in_one_pile_until_it_is_mended(draft, edit):
    edit(draft, "add", text="4/2x")
    answer = edit(draft, "add", text="<b>+1")
    assert outline(draft)[""] == ["4/2x @1", "<b>+1 @1"]
    assert "<b>" not in answer.text
    assert "Not ready to play" in answer.text
    edit(draft, "change", value=2, form=0, was="4/2x", text="(4/2)x", level=1)
    edit(draft, "remove", value=2, form=0, was="<b>+1")
    assert list(outline(draft)) == ["2x+2", "2x"]
    assert "(4/2)x @1" in outline(draft)["2x"]


def test_a_paste_with_an_unreadable_line_leaves_the_deck_playable(ready, edit):
    answer = edit(ready, "paste", text="20-19\n4/2x")
    assert 'data-rewrites="4/2x"' in answer.text
    assert "20-19 @1" in outline(ready)["1"]
    assert TeacherDeck.objects.get(pk=ready.pk).playable


def test_more_like_these_keeps_what_was_written(ready, edit):
    edit(ready, "add", text="1/0")
    before = outline(ready)
    edit(ready, "fill")
    after = outline(ready)
    assert all(after[value][: len(forms)] == forms for value, forms in before.items())
    assert sum(map(len, after.values())) > sum(map(len, before.values()))


def test_letters_can_be_declared_positive(draft, edit):
    assert "This is not 2x." in edit(draft, "add", value=1, was="2x", text="sqrt(4x^2)").text
    assert "This is not 2x." not in edit(draft, "letters", positive="true").text


def test_undo_takes_back_the_last_edit_only(draft, edit):
    edit(draft, "remove", value=0, was="2x+2")
    edit(draft, "undo", revision=2)
    assert draft.deck.values == DRAFT.values
    edit(draft, "remove", **FIRST_FORM)
    edit(draft, "paste", text="5x")
    assert edit(draft, "undo", revision=4).status_code == 422
    assert "5x" in outline(draft)


def test_an_edit_that_is_sent_twice_is_made_once(draft, edit):
    for _ in range(2):
        edit(draft, "add", token="same", value=1, was="2x", text="x+x")
    assert outline(draft)["2x"] == ["3x-x @2", "x+x @1"]


def test_a_stale_tab_changes_the_card_that_it_showed(draft, edit):
    edit(draft, "remove", **FIRST_FORM)
    edit(draft, "remove", **FIRST_FORM)
    edit(draft, "change", value=0, form=1, was="x+x+2", text="x+x+2", level=3)
    assert outline(draft)["2x+2"] == ["x+x+2 @3"]


def test_two_tabs_that_rewrite_one_card_both_keep_their_text(draft, edit):
    edit(draft, "change", **FIRST_FORM, text="2(1+x)", level=1)
    edit(draft, "change", **FIRST_FORM, text="(x+1)*2", level=2)
    assert outline(draft)["2x+2"] == ["2(1+x) @1", "x+x+2 @1", "(x+1)*2 @2"]


def test_an_edit_that_loses_a_race_is_made_on_the_winners_deck(draft, edit):
    slow = TeacherDeck.objects.get(pk=draft.pk)
    edit(draft, "paste", text="5x")
    keeping.change(slow, lambda deck: edits.add(deck, ["7x"]), "slow")
    assert list(outline(slow)) == ["2x+2", "2x", "5x", "7x"]


@pytest.mark.parametrize(
    ("action", "text", "cause"),
    [
        ("paste", " ", "Write an expression"),
        ("title", "a" * 201, "at most 200 characters"),
        ("paste", "\n".join(map(str, range(501))), "at most 500 exercises"),
        ("paste", "4/2x", "“4/2x” was not added"),
        ("paste", "Hello", "“Hello” was not added"),
        ("shred", "x", "shred is not one of"),
    ],
    ids=["empty", "long", "many", "unreadable", "words", "unknown"],
)
def test_a_refused_edit_names_the_cause(draft, edit, action, text, cause):
    answer = edit(draft, action, text=text)
    assert (answer.status_code, draft.revision) == (422, 1)
    assert cause in answer.text


def test_a_preview_shows_the_last_cards_and_what_is_wrong(draft, owner):
    text = "\n".join([*map(str, range(20)), "1/2x"])
    page = owner.post(reverse("library:preview", args=[draft.pk]), {"text": text}).text
    assert page.count('class="middle"') == limits.MOST_PREVIEWS - 1
    assert "two ways" in page


def test_algebra_is_refused_once_a_teacher_has_used_their_share(ready, edit, owner, monkeypatch):
    edit(ready, "paste", text="20-19")
    monkeypatch.setattr(limits, "SECONDS_OF_WORK", 1e-9)
    assert edit(ready, "paste", text="30-29").status_code == 429
    assert "used your share" in owner.post(reverse("library:new_topic"), {"topic": "linear"}).text
    # The verdict is cached, and a title is no part of it.
    assert "Ready to play" in edit(ready, "title", text="Differences").text


def test_an_edit_that_finds_too_many_jobs_is_to_be_sent_again(draft, edit, monkeypatch):
    monkeypatch.setattr(jobs, "_room", Semaphore(0))
    answer = edit(draft, "fill")
    assert (answer.status_code, answer.text) == (429, str(jobs.BUSY))


def test_a_deck_is_saved_while_the_server_is_busy_and_checked_later(
    ready, edit, owner, monkeypatch
):
    monkeypatch.setattr(workload, "SECONDS_IN_THE_QUEUE", 0)
    with workload.limited(teacher_id=0):
        assert "waiting to be checked" in edit(ready, "letters", positive="true").text
    assert (ready.deck.positive_letters, ready.playable) == (True, False)
    owner.get(reverse("library:editor", args=[ready.pk]))
    ready.refresh_from_db()
    assert ready.playable


def test_the_editor_gives_one_figure_for_the_hands_that_combine(owner, teacher):
    values = tuple(Value(str(n * n), (Form(f"{n}*{n}", 1),)) for n in range(1, 14))
    deck = keeping.create(teacher, lambda: Deck("", "Squares", values))
    html = owner.get(reverse("library:editor", args=[deck.pk])).text
    figures = re.findall(r"(\d+) in 100", html)
    assert len(figures) == 2
    assert len(set(figures)) == 1


def test_the_editor_is_told_which_cookie_holds_the_csrf_token(owner, draft, settings):
    settings.CSRF_COOKIE_NAME = "demo-csrf"
    answer = owner.get(reverse("library:editor", args=[draft.pk]))
    assert 'data-csrf-cookie="demo-csrf"' in answer.text
    assert "demo-csrf" in answer.cookies


def test_an_edit_waits_while_another_teacher_is_signed_in(teacher, draft, outsider):
    url, data = reverse("library:edit", args=[draft.pk]), {"action": "remove", "token": "a"}
    headers = {"Kortlek-Teacher": name_for_teacher(teacher)}
    assert outsider.post(url, data, headers=headers).status_code == 403


def test_the_box_asks_before_it_adds_what_can_be_read_in_two_ways(ready, edit):
    before = ready.deck
    question = edit(ready, "paste", text="1,125 + 250")
    assert (question.status_code, ready.deck) == (409, before)
    assert 'name="answer-thousands-comma"' in question.text
    edit(ready, "paste", text="1,125 + 250", **{"answer-thousands-comma": "yes"})
    assert "1375" in [value.simplest for value in ready.deck.values]


def test_a_title_does_not_replace_one_that_its_page_has_not_seen(ready, edit):
    shown = ready.title
    edit(ready, "title", text="Week  12", was=shown)
    refusal = edit(ready, "title", text="Friday", was=shown).text
    assert (ready.title, "“Week 12”" in refusal, "“Friday”" in refusal) == ("Week 12", True, True)
    edit(ready, "title", text="Friday", was="Week  12")
    assert ready.title == "Friday"
