"""Tags and filters for worked steps, skills and named mistakes."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString

from classroom.ui.notation import decimal_sign, signs
from games import algebra
from games.algebra import explaining

register = template.Library()


@register.filter
def mistake(mistake_id: str | None) -> explaining.Mistake | None:
    return explaining.MISTAKES.get(mistake_id or "")


@register.filter
def skill(skill_id: str) -> explaining.Skill | None:
    return explaining.SKILLS.get(skill_id)


@register.simple_tag
def worked_steps(text: str, positive_letters: bool = False, simplest: str = "") -> SafeString:
    return _worked_steps(text, positive_letters, simplest, translation.get_language())


@lru_cache(maxsize=2048)
def _worked_steps(text: str, positive_letters: bool, simplest: str, language: str) -> SafeString:
    try:
        goal = algebra.parse(simplest) if simplest else None
        steps = explaining.steps(algebra.parse(text), positive_letters=positive_letters, goal=goal)
    except algebra.Unreadable:
        steps = ()
    lines = []
    for step in steps:
        spoken = algebra.to_speech(step.expr, translation.gettext, decimal_sign=decimal_sign())
        mathml = explaining.step_mathml(step, label=spoken, **signs())
        lines.append((SafeString(mathml), explaining.RULES[step.rule].name))
    return render_to_string("learning/steps.html", {"text": text, "lines": lines})
