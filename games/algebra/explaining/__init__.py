"""Worked steps, skills, mistakes and observations. The reference is docs/explaining.md.

A new rule goes in `rules`, `book` and `order`. A new mistake is declared like those in `mistakes`,
translated, and listed in the reference.
"""

from games.algebra.explaining.diagnosis import (
    FaultyStep,
    Slip,
    diagnose,
    faulty_steps,
    slip_of_each,
    slips,
)
from games.algebra.explaining.marking import step_mathml
from games.algebra.explaining.mistakes.book import FAMILIES, MISTAKES
from games.algebra.explaining.mistakes.declaring import Example, Family, Mistake
from games.algebra.explaining.observations import OBSERVATIONS, Observation, observe
from games.algebra.explaining.rules.book import RULES, Rule
from games.algebra.explaining.skill_book import SKILLS, Skill
from games.algebra.explaining.working import Step, simplest, skills, steps

__all__ = [
    "FAMILIES",
    "MISTAKES",
    "OBSERVATIONS",
    "RULES",
    "SKILLS",
    "Example",
    "Family",
    "FaultyStep",
    "Mistake",
    "Observation",
    "Rule",
    "Skill",
    "Slip",
    "Step",
    "diagnose",
    "faulty_steps",
    "observe",
    "simplest",
    "skills",
    "slip_of_each",
    "slips",
    "step_mathml",
    "steps",
]
