"""More exercises like a deck's own: the same shapes with other numbers."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import gcd
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from games.algebra import Unreadable
from games.algebra.limits import MAX_WORK_FOR_A_DECK, MAX_WORK_FOR_A_NEW_CARD, shared_budget
from games.cards.card_text import CARD, card_or_none, fits, read_card
from games.cards.deck import MOST_FORMS, MOST_VALUES, Deck, Form, Value, count_forms
from games.cards.powers import as_power
from games.cards.sorting import Exercise, sort_exercises
from games.kinds import EXPRESSIONS, DeckKind
from games.kinds.expressions.manner import manner_of, number_of, written
from games.kinds.faces import has_face

MOST_NEW = 60
MOST_FOR_EACH = 3
_TRIES_FOR_EACH, _TRIES_IN_ALL = 150, 2500

_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_FRACTION = re.compile(r"(?<![\w.^)])([0-9]+)/([0-9]+)(?![0-9.^])")
_EXPONENT = re.compile(r"\^\(?-?$")


class _Looks(NamedTuple):
    """What a variation has in common with its model."""

    answer: str
    fractions: tuple[tuple[bool, bool], ...]
    """Whether each is proper, and whether it is reduced."""


def more_like(deck: Deck, chance: Random) -> Deck:
    """Adds up to `MOST_NEW` forms, each at the level and in the section of its model."""
    with shared_budget(MAX_WORK_FOR_A_DECK, each=MAX_WORK_FOR_A_NEW_CARD):
        made = dict(_variations(deck, chance))
        varied = sort_exercises(list(made), deck)
    levels = {exercise.text: level for exercise, level in made.items()}
    values = (
        Value(v.simplest, tuple(replace(f, level=levels.get(f.text, f.level)) for f in v.forms))
        for v in varied.values
    )
    return replace(varied, values=tuple(values))


def _variations(deck: Deck, chance: Random) -> Iterator[tuple[Exercise, int]]:
    kind = deck.kind
    models = [(form, value.simplest) for value in deck.values for form in value.forms]
    seen = {card_or_none(form.text, kind) for form, _simplest in models}
    chance.shuffle(models)
    room = min(MOST_NEW, MOST_VALUES - len(deck.values), MOST_FORMS - count_forms(deck))
    tries = _TRIES_IN_ALL
    for form, simplest in models * MOST_FOR_EACH:
        for exercise in _tries(form, simplest, kind, chance):
            if room <= 0 or (tries := tries - 1) < 0:
                return
            if exercise and (card := read_card(exercise.text, kind)) not in seen:
                seen.add(card)
                room -= 1
                yield exercise, form.level
                break


def _tries(form: Form, simplest: str, kind: DeckKind, chance: Random) -> Iterator[Exercise | None]:
    """None for each that is not like the model."""
    card, value = card_or_none(form.text, kind), card_or_none(simplest, kind)
    if card is None or value is None:
        return
    try:
        model, answer = kind.to_text(card), kind.to_text(kind.simplest(card))
        skills = set(kind.skills(card))
    except Unreadable:
        return
    looks = _looks(model, answer)
    largest = max([Fraction(12), *(2 * Fraction(n) for n in _NUMBER.findall(answer))])
    is_power = kind.may_stay_unsimplified(value) and not kind.is_simplified(value)
    texts = (_with_other_numbers(model, chance, is_power) for _try in range(_TRIES_FOR_EACH))
    tried = {model}
    for text in texts:
        if text in tried:
            continue
        tried.add(text)
        try:
            varied = read_card(text, kind)
            result = kind.to_text(kind.simplest(varied))
            is_alike = (
                _looks(text, result) == looks
                and (is_power or all(Fraction(n) <= largest for n in _NUMBER.findall(result)))
                and set(kind.skills(varied)) == skills
                and fits(kind.extent(varied), CARD)
            )
            wanted = _written_as(result, kind.to_text(value), kind) if is_alike else None
        except Unreadable:
            wanted = None
        yield Exercise(text, wanted, form.section) if wanted and wanted != text else None


def _looks(text: str, answer: str) -> _Looks:
    def shape(number: re.Match[str]) -> str:
        return "0" if number[0] == "0" else "#.#" if "." in number[0] else "#"

    pairs = [(int(top), int(bottom)) for top, bottom in _FRACTION.findall(text)]
    # A coefficient may come or go, since x is 1x.
    outline = re.sub(r"#(?=[a-zA-Z(])(?<!\.#)", "", _NUMBER.sub(shape, answer))
    return _Looks(outline, tuple((top < bottom, gcd(top, bottom) == 1) for top, bottom in pairs))


def _written_as(result: str, model: str, kind: DeckKind) -> str | None:
    """In the manner of the model's answer: in percent, or as a power. None where it can't be."""
    if kind.id != EXPRESSIONS.id or (number := number_of(read_card(result, kind))) is None:
        return result
    if power := re.fullmatch(r"([0-9.]+\*)?([0-9]+)\^\S+", model):
        return as_power(number, int(power[2]), with_factor=bool(power[1]))
    wanted = written(number, manner_of(read_card(model, kind)))
    return kind.to_text(wanted) if wanted else None


def _with_other_numbers(text: str, chance: Random, keeps_bases: bool) -> str:
    """Equal numbers stay equal, and others apart. Exponents vary only among powers."""
    varies_exponents = keeps_bases or len(re.findall(r"[a-z0-9]\^|\)\^[3-9]", text)) > 1
    varies_exponents &= not re.search(r"=|[\w)][-+]| [a-z]", text)
    chosen: dict[tuple[str, bool], str] = {}

    def other(found: re.Match[str]) -> str:
        number, after = found[0], text[found.end() :]
        is_exponent = bool(_EXPONENT.search(text[: found.start()]))
        is_base = after.startswith("^") and (keeps_bases or number == "10")
        if number in ("0", "1") or is_base or (is_exponent and not varies_exponents):
            return number
        is_round = after.startswith("%") or " min" in after[:4] or has_face(text)
        return chosen.setdefault((number, is_exponent), _near(number, is_round, chance))

    varied = _NUMBER.sub(other, text)
    are_apart = len({(new, key[1]) for key, new in chosen.items()}) == len(chosen)
    return varied if are_apart else text


def _near(number: str, is_round: bool, chance: Random) -> str:
    """With as many decimals and final zeros, and from half to twice the size."""
    whole, point, decimals = number.partition(".")
    digits = (whole + decimals).lstrip("0") or "0"
    if re.fullmatch("100+", number):
        return number
    step = 10 ** (len(digits) - len(digits.rstrip("0"))) if len(digits) > 2 or is_round else 1
    step = 5 if is_round and int(digits) % 5 == 0 and int(digits) > 5 and step <= 10 else step
    size = int(digits) // step
    low, high = (
        (2, 9) if size < 10 else (max(size // 2, 6), min(2 * size, 10 ** len(str(size)) - 1))
    )
    count = chance.randint(low, high)
    new = str((count + (bool(point) and count % 10 == 0)) * step).zfill(len(decimals) + 1)
    return f"{new[: -len(decimals)]}.{new[-len(decimals) :]}" if point else new
