"""The competence aims of LK20 (MAT01-06) that skills serve. docs/reports.md gives the sources."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from games.algebra.explaining import Skill


class Aim(NamedTuple):
    after_year: int
    summary: str | Promise
    skills: tuple[str, ...]


AIMS = (
    Aim(
        7,
        _("Translating between fractions, decimals and percentages"),
        ("decimals", "percent", "reducing-fractions"),
    ),
    Aim(
        7,
        _("Arithmetic with fractions, decimals and percentages"),
        ("decimals", "percent", "adding-fractions", "multiplying-fractions", "dividing-fractions"),
    ),
    Aim(7, _("Using negative numbers"), ("negative-numbers",)),
    Aim(7, _("The order of operations in numerical expressions"), ("arithmetic",)),
    Aim(
        10,
        _("The order of operations, and generalising algebraically"),
        ("like-terms", "multiplying-terms", "distributing", "minus-bracket"),
    ),
    Aim(10, _("The square theorems"), ("square-rules",)),
)


def aims_served_by(skills: Iterable[Skill]) -> list[tuple[Aim, list[Skill]]]:
    skills = list(skills)
    found = ((aim, [skill for skill in skills if skill.id in aim.skills]) for aim in AIMS)
    return [(aim, serving) for aim, serving in found if serving]
