"""Wrong solutions to one form: those of its typical mistakes, and the deck's other values."""

from contextlib import suppress

from games.algebra import Unreadable
from games.algebra.explaining import MISTAKES as MISTAKES_IN_A_SIDE
from games.algebra.explaining.mistakes.declaring import Rank
from games.algebra.explaining.plain.numbers import rational_value
from games.kinds.equations.diagnosis import slips
from games.kinds.equations.mistakes import MISTAKES
from games.kinds.equations.reading import parse
from games.kinds.equations.showing import to_text
from games.kinds.equations.simplest import as_statement, uses_decimals
from games.kinds.equations.solutions import Solutions, are_same, solutions_of
from games.kinds.equations.solving import skills
from games.kinds.kind import WrongAnswer

_MOST_OUTSIDE_THE_DECK = 3
_LARGEST_NUMERATOR, _LARGEST_DENOMINATOR = 200, 10


def wrong_answers(text: str, right_text: str, value_texts: tuple[str, ...]) -> list[WrongAnswer]:
    form, right = parse(text), solutions_of(parse(right_text))
    trained: set[str] = set()
    with suppress(Unreadable):
        trained = set(skills(form))
    found = slips(form, Rank.TYPICAL)

    def is_telling(mistake: str) -> bool:
        if mistake in MISTAKES:
            return MISTAKES[mistake].skill in trained or mistake == "moved-with-its-sign"
        return MISTAKES_IN_A_SIDE[mistake].family == "brackets"

    def answer(shown: str, wrong: Solutions, *, is_a_value: bool) -> WrongAnswer:
        mistakes = [mistake for mistake, one in found.items() if are_same(one, wrong)]
        differs = (wrong.shape, wrong.letters) != (right.shape, right.letters)
        stands_out = differs or (_is_whole(right) and not _is_whole(wrong))
        telling = any(map(is_telling, mistakes)) and not stands_out
        return WrongAnswer(shown, bool(mistakes), telling, is_a_value, stands_out)

    values = {value: parse(value) for value in value_texts}
    taken = [solutions_of(value) for value in values.values()]
    answers = [
        answer(value, wrong, is_a_value=True)
        for value, wrong in zip(values, taken, strict=True)
        if value != right_text
    ]
    in_decimals = any(map(uses_decimals, values.values()))
    outside = []
    for wrong in found.values():
        if _is_ordinary(wrong) and not any(are_same(wrong, other) for other in taken):
            taken.append(wrong)
            shown = to_text(as_statement(wrong, in_decimals))
            outside.append(answer(shown, wrong, is_a_value=False))
    outside.sort(key=lambda one: (not one.is_telling, one.stands_out))
    return answers + outside[:_MOST_OUTSIDE_THE_DECK]


def _is_whole(solutions: Solutions) -> bool:
    values = map(rational_value, solutions.numbers)
    return all(value is not None and value.denominator == 1 for value in values)


def _is_ordinary(solutions: Solutions) -> bool:
    return all(
        value is not None
        and abs(value.numerator) <= _LARGEST_NUMERATOR
        and value.denominator <= _LARGEST_DENOMINATOR
        for value in map(rational_value, solutions.numbers)
    )
