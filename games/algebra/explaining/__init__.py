"""Worked steps, skills and typical mistakes. The reference is docs/explaining.md."""

from games.algebra.explaining.diagnosis import Slip, diagnose, slips
from games.algebra.explaining.marking import step_mathml
from games.algebra.explaining.mistakes.book import MISTAKES, Example, Mistake
from games.algebra.explaining.rules.book import RULES, Rule
from games.algebra.explaining.skill_book import SKILLS, Skill
from games.algebra.explaining.working import Step, simplest, skills, steps

__all__ = [
    "MISTAKES",
    "RULES",
    "SKILLS",
    "Example",
    "Mistake",
    "Rule",
    "Skill",
    "Slip",
    "Step",
    "diagnose",
    "simplest",
    "skills",
    "slips",
    "step_mathml",
    "steps",
]
