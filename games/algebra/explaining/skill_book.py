"""What a card practises, in parts of the size of a column in a class report."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from games.messages import gettext_noop as _


@dataclass(frozen=True, slots=True)
class Skill:
    id: str
    name: str


_SKILLS = (
    Skill("arithmetic", _("Arithmetic and order of operations")),
    Skill("negative-numbers", _("Negative numbers")),
    Skill("decimals", _("Decimals")),
    Skill("percent", _("Percent")),
    Skill("reducing-fractions", _("Reducing and rewriting fractions")),
    Skill("adding-fractions", _("Adding and subtracting fractions")),
    Skill("multiplying-fractions", _("Multiplying fractions")),
    Skill("dividing-fractions", _("Dividing fractions")),
    Skill("like-terms", _("Collecting like terms")),
    Skill("multiplying-terms", _("Multiplying terms")),
    Skill("distributing", _("Multiplying into a bracket")),
    Skill("minus-bracket", _("A minus before a bracket")),
    Skill("two-brackets", _("Multiplying two brackets")),
    Skill("square-rules", _("The square and conjugate rules")),
    Skill("cancelling", _("Factorising and cancelling")),
    Skill("powers", _("Working out powers")),
    Skill("same-base", _("Multiplying and dividing powers")),
    Skill("power-of-bracket", _("Powers of powers, products and fractions")),
    Skill("negative-exponents", _("Zero and negative exponents")),
    Skill("scientific-notation", _("Scientific notation")),
    Skill("roots", _("Square roots")),
)

SKILLS: Mapping[str, Skill] = MappingProxyType({skill.id: skill for skill in _SKILLS})
