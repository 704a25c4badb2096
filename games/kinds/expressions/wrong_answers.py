"""Wrong answers to one form: its typical mistakes, and the deck's other values."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING

from games.algebra import Expr, Unreadable, extent, parse, to_text
from games.algebra.brackets import with_needed_brackets
from games.algebra.exact.evaluation import value_at
from games.algebra.explaining import MISTAKES
from games.algebra.explaining.derivation import setting_for
from games.algebra.explaining.mistakes.attempts import Attempt
from games.algebra.explaining.mistakes.declaring import Rank
from games.algebra.explaining.scientific import in_scientific, is_scientific
from games.algebra.explaining.working import worked_out
from games.algebra.tree import Root, letters_in, rational, walk
from games.kinds.expressions.manner import manner_of, number_of, plus_first, written
from games.kinds.expressions.value_index import ValueIndex, mistaken_answers
from games.kinds.kind import WrongAnswer

if TYPE_CHECKING:
    from games.kinds.expressions import Expressions

# A form with few typical mistakes, as short ones have, is given some of the others.
_FEWEST_MISTAKES = 2
_MOST_OUTSIDE_THE_DECK = 3
_WIDER_THAN_THE_VALUES = 0.6
# Nobody would take 8400 % for the answer.
_LARGEST_IN_PERCENT = 10


def wrong_answers(
    text: str, right_text: str, value_texts: tuple[str, ...], kind: "Expressions"
) -> list[WrongAnswer]:
    form, right = parse(text), parse(right_text)
    values, index, room = _read(value_texts, kind)
    mistakes, telling = _mistakes_on(form, kind)
    places = {answer.expr: index.place_of(answer.expr) for answer in (*telling, *mistakes)}
    telling_places = [places[answer.expr] for answer in telling]

    answers, marks = [], _marks(form)
    for place, (value, own_text) in enumerate(zip(values, value_texts, strict=True)):
        if own_text != right_text:
            shown = _written_like(right, value)
            stands_out = shown is None or not _marks(value) <= marks
            shown_text = own_text if shown in (None, value) else to_text(shown or value)
            is_a_mistake, is_telling = place in places.values(), place in telling_places
            answers.append(WrongAnswer(shown_text, is_a_mistake, is_telling, True, stands_out))
    outside = [answer for answer, place in places.items() if place is None]
    for answer in outside[:_MOST_OUTSIDE_THE_DECK]:
        if (shown := _like_a_value(answer, right, values, kind)) and extent(shown).width <= room:
            is_telling = any(answer is one.expr for one in telling)
            answers.append(WrongAnswer(to_text(shown), True, is_telling, False, False))
    return answers


@lru_cache(maxsize=2048)
def _mistakes_on(form: Expr, kind: "Expressions") -> tuple[list[Attempt], list[Attempt]]:
    """All, and the telling ones. A stock deals the same form among ever other values."""
    mistakes = list(mistaken_answers(form, kind))
    telling = _telling(form, mistakes, kind) if mistakes else []
    if len(mistakes) < _FEWEST_MISTAKES:
        mistakes = list(islice(mistaken_answers(form, kind, Rank.GENERAL), _FEWEST_MISTAKES))
    return mistakes, telling


def _telling(form: Expr, mistakes: Sequence[Attempt], kind: "Expressions") -> list[Attempt]:
    """The most direct way to make each such mistake. Nearly every form has like terms."""
    trained: set[str] = set()
    with suppress(Unreadable):
        trained = set(kind.skills(form))
    trained = trained - {"like-terms"} or trained
    first = {answer.mistake: answer for answer in reversed(mistakes)}
    return [a for a in mistakes if a is first[a.mistake] and MISTAKES[a.mistake].skill in trained]


def _like_a_value(
    answer: Expr, right: Expr, values: list[Expr], kind: "Expressions"
) -> Expr | None:
    """Simplified and written in the deck's manner, unless it would still look out of place."""
    try:
        answer = _simplest(with_needed_brackets(answer), kind)
    except Unreadable:
        return None
    if is_scientific(right):
        return _written_like(right, answer)
    # Where the right answer is a whole number, the other values set the manner.
    model = next((value for value in (right, *values) if manner_of(value)), None)
    if model is None and manner_of(answer) and letters_in(answer):
        return None
    return _written_like(model or right, plus_first(answer, values))


def _simplest(answer: Expr, kind: "Expressions") -> Expr:
    """A plain number needs no steps, which are most of the work."""
    setting = setting_for(answer, kind.positive_letters)
    if (
        not _marks(answer)
        and (number := value_at(answer, {}, setting.budget).as_fraction()) is not None
    ):
        return (setting.in_decimals and written(number, "decimal")) or rational(number)
    return worked_out(answer, setting)


@lru_cache(maxsize=64)
def _read(texts: tuple[str, ...], kind: "Expressions") -> tuple[list[Expr], ValueIndex, float]:
    """The values, their index, and how wide a choice among them may be."""
    values = [parse(text) for text in texts]
    room = max(extent(value).width for value in values) + _WIDER_THAN_THE_VALUES
    return values, ValueIndex(values, kind), room


def _written_like(model: Expr, answer: Expr) -> Expr | None:
    number, manner = number_of(answer), manner_of(model)
    if is_scientific(model):
        return answer if number is None else in_scientific(number)
    if manner == "percent" and number is not None and abs(number) > _LARGEST_IN_PERCENT:
        return None
    return answer if number is None or manner is None else written(number, manner)


def _marks(expr: Expr) -> set[str]:
    return {*letters_in(expr), *("√" for part in walk(expr) if isinstance(part, Root))}
