"""Every marked text is translated, and nothing else is in the catalogues."""

import runpy
from datetime import date
from io import StringIO
from pathlib import Path
from types import SimpleNamespace

import pytest
from babel.messages.pofile import read_po
from django import forms
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.utils import dateformat, translation

script = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[3] / "scripts/translations")))


@pytest.fixture(scope="module")
def marked():
    return script.marked_in_the_source()


@pytest.mark.parametrize("language", script.LANGUAGES)
def test_the_catalogue_is_whole_and_installed(language, marked):
    catalogue = script.read(language)
    assert len(marked) > 1000
    assert list(script.faults(catalogue, marked)) == [], "Run scripts/translations."
    plain = [entry for entry in catalogue if entry.id and not (entry.context or entry.pluralizable)]
    with translation.override(language):
        not_compiled = [
            entry.id for entry in plain if translation.gettext(entry.id) != entry.string
        ]
    assert not_compiled == [], "Run scripts/install dev."


def test_what_django_itself_says_is_in_good_nynorsk():
    with translation.override("nn"):
        assert dateformat.format(date(2026, 4, 6), "D") == "mån"
        with pytest.raises(ValidationError, match="Vel eitt av alternativa"):
            forms.ChoiceField(choices=[]).clean("x")
        with pytest.raises(ValidationError, match=r"minst 8 teikn.*berre siffer"):
            validate_password("7391")


HELLO = 'msgid "Hello, <b>%(name)s</b>"\n'


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        (HELLO + 'msgstr "Hej, <b>%(name)s</b>"', []),
        ("", ["missing"]),
        (HELLO + 'msgstr ""', ["missing"]),
        ("#, fuzzy\n" + HELLO + 'msgstr "Hej, <b>%(name)s</b>"', ["fuzzy"]),
        (HELLO + 'msgstr "Hej, <b>%(namn)s</b>"', ["gaps or tags differ"]),
        (HELLO + 'msgstr "Hej, <b>%(name)s"', ["gaps or tags differ"]),
        (HELLO + 'msgstr "Hej, <b>%(name)s</b> 5 %"', ["gaps or tags differ"]),
        ('msgid "Bye"\nmsgstr "Hej då"', ["missing", "no longer in the source"]),
        ('#~ msgid "Bye"\n#~ msgstr "Hej då"', ["missing", "no longer in the source"]),
    ],
)
def test_each_kind_of_fault_is_found(entries, expected):
    source = read_po(StringIO(HELLO + 'msgstr ""'))
    assert [fault for fault, _text in script.faults(read_po(StringIO(entries)), source)] == expected


def test_a_reworded_text_keeps_its_translation_until_someone_has_read_it():
    old = read_po(StringIO('msgid "Draw a card"\nmsgstr "Dra ett kort"'))
    source = read_po(StringIO('msgid "Draw one card"\nmsgstr ""'))
    [entry] = [entry for entry in script.updated(old, source) if entry.id]
    assert (entry.id, entry.string, entry.fuzzy) == ("Draw one card", "Dra ett kort", True)
