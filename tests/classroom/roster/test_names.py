import pytest
from django.utils import translation

from classroom.roster.models import Student
from classroom.roster.names import in_name_order, short_names


def pupils(names):
    return [Student(pk=pk, name=name) for pk, name in enumerate(names.split(", "))]


@pytest.mark.parametrize(
    ("names", "short"),
    [
        ("Åke Lind, Maja-Lisa von Essen, Li", "Åke, Maja-Lisa, Li"),
        ("Nora Berg, Nora Dahl", "Nora B., Nora D."),
        ("Nora Berg, Nora Blom, Nora", "Nora Be., Nora Bl., Nora"),
        ("Nora Berg, Nora Bergman", "Nora Berg, Nora Bergm."),
        ("Nora Li Berg, Nora Mo Berg", "Nora Li Berg, Nora Mo Berg"),
        ("Nora Berg, Nora Berg (2)", "Nora B., Nora (2)"),
        ("Nora, Nora", "Nora, Nora (2)"),
    ],
)
def test_short_names_are_just_long_enough(names, short):
    assert ", ".join(short_names(pupils(names)).values()) == short


@pytest.mark.parametrize(
    ("language", "order"),
    [
        ("sv", "adam, Émil, Eva, Łukas, Zara, Åke, Ärna, Örjan"),
        ("nb", "adam, Émil, Eva, Łukas, Zara, Ærle, Øyvind, Åke"),
    ],
)
def test_names_are_sorted_by_the_readers_alphabet(language, order):
    with translation.override(language):
        in_order = in_name_order(reversed(pupils(order)))
    assert ", ".join(pupil.name for pupil in in_order) == order
