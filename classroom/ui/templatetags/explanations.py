"""Tags and filters for worked steps, skills, mistakes and observations."""

from contextlib import suppress
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString

from classroom.ui.notation import notation, with_kind
from games.algebra import Unreadable, explaining
from games.kinds import DeckKind, books
from games.kinds.kind import Observation
from games.learning import diagnosis

register = template.Library()

register.simple_tag(diagnosis.faulty_step, name="faulty_step")


@register.filter
def mistake(mistake_id: str | None) -> explaining.Mistake | None:
    return books.MISTAKES.get(mistake_id or "")


@register.filter
def family(family_id: str) -> explaining.Family | None:
    return books.FAMILIES.get(family_id)


@register.filter
def observation(observation_id: str | None) -> Observation | None:
    return books.OBSERVATIONS.get(observation_id or "")


@register.filter
def has_letters(text: str, kind: DeckKind) -> bool:
    with suppress(Unreadable):
        return kind.has_letters(kind.parse(text))
    return False


@register.filter
def skill(skill_id: str) -> explaining.Skill | None:
    return books.SKILLS.get(skill_id)


@register.simple_tag
def worked_steps(text: str, kind: DeckKind, simplest: str = "") -> SafeString:
    return _worked_steps(text, kind, simplest, translation.get_language())


@lru_cache(maxsize=2048)
def _worked_steps(text: str, kind: DeckKind, simplest: str, language: str) -> SafeString:
    try:
        goal = kind.parse(simplest) if simplest else None
        steps = kind.typeset_steps(kind.parse(text), goal, notation())
    except Unreadable:
        steps = []
    lines = [(SafeString(mathml), rule) for mathml, rule in steps]
    with with_kind(kind):
        return render_to_string("learning/steps.html", {"text": text, "lines": lines})


@register.simple_tag
def first_step(text: str, kind: DeckKind, simplest: str = "") -> SafeString:
    return _first_step(text, kind, simplest, translation.get_language())


@lru_cache(maxsize=2048)
def _first_step(text: str, kind: DeckKind, simplest: str, language: str) -> SafeString:
    step = None
    with suppress(Unreadable):
        goal = kind.parse(simplest) if simplest else None
        step = kind.typeset_first_step(kind.parse(text), goal, notation())
    mathml, rule = step or ("", "")
    context = {"line": SafeString(mathml), "rule": rule}
    with with_kind(kind):
        return render_to_string("learning/first_step.html", context)
