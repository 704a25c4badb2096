"""The exercises that a pattern stands for, each with a key that is the same for the same value."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from functools import cache
from inspect import signature
from itertools import product
from random import Random
from string import ascii_uppercase
from typing import Any, NamedTuple, TypeAlias

from games.algebra import Expr, Unreadable, parse
from games.algebra.estimates import estimate, point_for, rounded
from games.algebra.tree import letters_in
from games.cards.topics.topic import Pattern
from games.kinds import DeckKind, Expressions
from games.kinds.faces import maths_of

Fillers: TypeAlias = dict[str, Any]

# The most exercises from one text of a pattern. Reading each is ten times the work of estimating.
_MOST_ESTIMATED = 3000
_MOST_READ = 800
_GAP = re.compile(r"(?P<sign>[+-]?)\{(?P<name>\w+)\}(?=(?P<factor>[a-z(]?))")
_ARITHMETIC = re.compile(r"(\{\w+\}(?![.\d{])|(?<![.\d])\d+(?![.\d{])|[-+*/:^()%√a-z])+")


class Exercise(NamedTuple):
    template: str
    fillers: Fillers
    answer: str
    """Empty if the pattern gives none."""

    @property
    def text(self) -> str:
        return filled(self.template, self.fillers)


def exercises(
    pattern: Pattern, text: str, kind: DeckKind, chance: Random
) -> Iterator[tuple[str, Exercise]]:
    """All that one of the pattern's texts gives, or a sample if they are many."""
    templates = _with_each_sign(text)
    gaps = _gaps_used(pattern, text)
    is_estimated = not pattern.answer and _can_be_estimated(templates[0], gaps, kind)
    keys = {t: _estimator(t) for t in templates} if is_estimated else {}
    most = _MOST_ESTIMATED if is_estimated or pattern.answer else _MOST_READ
    shown, seen = [gap["name"] for gap in _GAP.finditer(text)], set()
    for template, fillers in _draws(templates, gaps, most, chance):
        looks = (template, *[str(fillers[name]) for name in shown])
        if looks in seen or (pattern.where and not _called(pattern.where, fillers)):
            continue
        seen.add(looks)
        exercise = Exercise(template, fillers, _answer(pattern, fillers))
        if is_estimated:
            yield keys[template](fillers), exercise
        elif key := key_of(exercise.answer or exercise.text, kind, bool(exercise.answer)):
            yield key, exercise


@cache
def key_of(text: str, kind: DeckKind, is_simplest: bool) -> str:
    """Empty for what has no value."""
    with suppress(Unreadable):
        maths = kind.parse(maths_of(text))
        if not (is_simplest or isinstance(maths, Expr)):
            maths = kind.simplest(maths)
        return rounded(estimate(maths)) if isinstance(maths, Expr) else kind.to_text(maths)
    return ""


def filled(template: str, fillers: Mapping[str, Any]) -> str:
    """As a person would write it: x and not 1x, 2-3 and not 2+-3, 0.5 and not 0.50."""

    def written(gap: re.Match[str]) -> str:
        filler, sign = fillers[gap["name"]], gap["sign"]
        text = f"{filler.normalize():f}" if isinstance(filler, Decimal) else str(filler)
        if sign and text.startswith("-"):
            sign, text = "+-"[sign == "+"], text[1:]
        return sign + (text[:-1] if gap["factor"] and text in ("1", "-1") else text)

    return _GAP.sub(written, template)


def _with_each_sign(text: str) -> list[str]:
    first, *rest = text.split("±")
    texts = (
        first + "".join(sign + part for sign, part in zip(signs, rest, strict=True))
        for signs in product("+-", repeat=len(rest))
    )
    return [text.removeprefix("+") if not first else text for text in texts]


def _gaps_used(pattern: Pattern, text: str) -> dict[str, Any]:
    """Each after those that it is worked out from."""
    used: dict[str, Any] = {}

    def add(source: Any) -> None:
        if callable(source):
            names = _parameters(source)
        else:
            names = [gap["name"] for gap in _GAP.finditer(source or "")]
        for name in names:
            if callable(gap := pattern.gaps[name]):
                add(gap)
            used[name] = gap

    for source in (text, pattern.where, pattern.answer):
        add(source)
    return used


def _draws(
    templates: list[str], gaps: Mapping[str, Any], most: int, chance: Random
) -> Iterator[tuple[str, Fillers]]:
    pools = [(name, gap) for name, gap in gaps.items() if not callable(gap)]
    derived = [(name, gap) for name, gap in gaps.items() if callable(gap)]
    count = len(templates) * math.prod(len(pool) for _, pool in pools)
    for number in chance.sample(range(count), min(count, most)):
        fillers = {}
        for name, pool in pools:
            number, place = divmod(number, len(pool))
            fillers[name] = pool[place]
        with suppress(ZeroDivisionError):
            for name, function in derived:
                fillers[name] = _called(function, fillers)
            yield templates[number], fillers


def _answer(pattern: Pattern, fillers: Fillers) -> str:
    if callable(pattern.answer):
        return filled("{answer}", {"answer": _called(pattern.answer, fillers)})
    return filled(pattern.answer, fillers) if pattern.answer else ""


def _called(function: Callable[..., Any], fillers: Fillers) -> Any:
    return function(*[fillers[name] for name in _parameters(function)])


@cache
def _parameters(function: Callable[..., Any]) -> list[str]:
    return list(signature(function).parameters)


def _can_be_estimated(template: str, gaps: Mapping[str, Any], kind: DeckKind) -> bool:
    """Whether it is bare notation, in which each gap is a whole number or decimal of its own."""
    has_texts = any(not callable(gap) and isinstance(gap[0], str) for gap in gaps.values())
    return isinstance(kind, Expressions) and not has_texts and bool(_ARITHMETIC.fullmatch(template))


def _estimator(template: str) -> Callable[[Fillers], str]:
    """The template is read once, with a capital letter in each gap."""
    names = dict.fromkeys(gap["name"] for gap in _GAP.finditer(template))
    capitals = dict(zip(names, ascii_uppercase, strict=False))
    expr = parse(template.format_map({name: f"({capital})" for name, capital in capitals.items()}))
    point = {letter: point_for([])[letter] for letter in letters_in(expr)}

    def key(fillers: Fillers) -> str:
        for name, capital in capitals.items():
            point[capital] = float(fillers[name])
        return rounded(estimate(expr, point))

    return key
