import pickle

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from classroom import jobs
from classroom.roster.enrolment import enrol, take_out
from classroom.roster.list_form import LARGEST_WITHOUT_A_WORKER
from classroom.roster.lists.limits import LARGEST_CLASS
from classroom.roster.models import SchoolClass, Student


@pytest.fixture
def new_class(owner):
    return lambda **data: owner.post(reverse("roster:new_class"), {"name": "10A", **data})


@pytest.fixture
def add(owner, school_class):
    return lambda **data: owner.post(reverse("roster:add_pupils", args=[school_class.pk]), data)


def names(pupils):
    return [pupil.name for pupil in pupils]


def test_a_plain_list_leads_straight_to_the_login_cards(new_class, teacher):
    answer = new_class(names="Eva Ek\r\n\r\nPer Vik\r\n")
    school_class = teacher.classes.get(name="10A")
    assert answer.url == reverse("roster:cards", args=[school_class.pk])
    assert names(school_class.students.all()) == ["Eva Ek", "Per Vik"]


def test_a_file_is_previewed_as_names_alone_before_anything_is_stored(new_class):
    content = b"Navn;E-post\nEva Ek;eva@example.org\nPer Vik;per@example.org"
    page = new_class(file=SimpleUploadedFile("10a.csv", content)).text
    assert 'name="pupil" value="Per Vik"' in page
    assert "example.org" not in page
    assert not SchoolClass.objects.exists()
    new_class(step="agree", pupil=["Per Vik"])
    assert names(Student.objects.all()) == ["Per Vik"]


def test_the_answer_to_a_question_is_previewed(new_class):
    question = new_class(names="Li\tWei\nAli\tOmar\nLärare\nEk\tGun").text
    assert 'value="Wei Li\nOmar Ali\n\nGun Ek"' in question
    assert "2 new pupils" in new_class(step="answer", names="Wei Li\r\nOmar Ali\r\n").text
    assert not Student.objects.exists()


def test_a_preview_can_be_taken_back_to_the_list(new_class):
    page = new_class(step="agree", pupil=["Eva Ek", "Per Vik"], back="").text
    assert "Eva Ek\nPer Vik</textarea>" in page
    assert not Student.objects.exists()


@pytest.mark.parametrize(
    ("name", "pasted", "says"),
    [
        ("", "Eva Ek", "required"),
        ("9b", "Eva Ek", "already have a class"),
        ("10A", "12345", "No names were found"),
        ("10A", "", "Paste the pupils"),
        ("10A", "Eva " * 30 + "Ek", "longer than 80"),
    ],
)
def test_an_error_keeps_what_was_typed(new_class, school_class, name, pasted, says):
    page = new_class(name=name, names=pasted).text
    assert says in page
    assert f"{pasted}</textarea>" in page
    assert SchoolClass.objects.count() == 1


def test_a_second_import_adds_only_newcomers_even_if_sent_twice(add, school_class):
    listed = ["nora berg", "Nora Berg", "Eva Ek"]
    assert "2 new pupils" in add(names="\n".join(listed)).text
    assert add(step="agree", pupil=listed).url.count("pupil=") == 2
    add(step="agree", pupil=listed)
    assert names(school_class.students.order_by("pk"))[7:] == ["Nora Berg (2)", "Eva Ek"]


def test_a_renamed_pupil_is_no_newcomer(school_class, pupil):
    pupil.name = "Åke L"
    pupil.save()
    assert enrol(school_class, ["Åke Lindqvist"]) == []


def test_a_pupil_who_was_taken_out_comes_back_as_the_same_pupil(add, school_class, pupil):
    take_out(school_class, pupil)
    assert "Comes back" in add(names=pupil.name).text
    add(step="agree", pupil=[pupil.name])
    assert school_class.students.contains(pupil)
    assert not school_class.former_students.exists()


def test_a_class_cannot_be_overfilled_bit_by_bit(add, school_class):
    assert "at most 200 pupils" in add(step="agree", pupil=["Eva Ek"] * (LARGEST_CLASS - 6)).text
    assert school_class.students.count() == 7


@pytest.mark.parametrize("page", ["class", "cards", "settings"])
def test_names_stay_text(owner, school_class, page):
    school_class.name = "<i>9B"
    school_class.save()
    enrol(school_class, ["<i>Eva"])
    text = owner.get(reverse(f"roster:{page}", args=[school_class.pk])).text
    assert "&lt;i&gt;" in text
    assert "<i>" not in text


@pytest.mark.parametrize("page", ["class", "cards"])
def test_an_empty_class_leads_to_the_import(owner, teacher, page):
    empty = teacher.classes.create(name="10A")
    text = owner.get(reverse(f"roster:{page}", args=[empty.pk])).text
    assert reverse("roster:add_pupils", args=[empty.pk]) in text


def test_what_was_left_out_is_shown_after_a_question(new_class):
    page = new_class(step="answer", names="Wei Li\r\nOmar Ali\r\n\r\nSkule Hansen\r\n")
    assert "2 new pupils" in page.text
    assert page.context["form"].reading.left_out == ("Skule Hansen",)
    assert 'name="pupil" value="Skule Hansen"' in page.text


def test_a_large_list_is_read_in_a_worker_and_its_question_comes_back(new_class, monkeypatch):
    sent = []

    def run(*work):
        sent.append(work)
        function, *arguments = pickle.loads(pickle.dumps(work))
        return pickle.loads(pickle.dumps(function(*arguments)))

    monkeypatch.setattr(jobs, "run", run)
    pasted = "Namn;Klass;Kommentar\nEva Ek;9A;\nPer Vik;9B;"
    for remark, in_workers in (("", 0), ("x" * LARGEST_WITHOUT_A_WORKER, 1)):
        assert "Only 9B" in new_class(names=pasted + remark).text
        assert len(sent) == in_workers
