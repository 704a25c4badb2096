"""Cards that are alike when they have the same real solutions. See docs/equations.md."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from games.algebra import Extent, Unreadable, Verdict, explaining
from games.algebra.limits import Budget
from games.algebra.reading.characters import plain
from games.algebra.reading.lookalikes import refuse_power_of_ten
from games.algebra.tree import Power, Product, letters_in, walk
from games.kinds.equations import answers, diagnosis, observations, reading, showing
from games.kinds.equations.book import RULES, SKILLS
from games.kinds.equations.mistakes import FAMILY, MISTAKES
from games.kinds.equations.simplest import as_statement, is_solved, uses_decimals
from games.kinds.equations.solutions import are_same, solutions_of, solve
from games.kinds.equations.solving import Step, skills, steps
from games.kinds.equations.statement import Statement
from games.kinds.equations.value_index import ValueIndex
from games.kinds.equations.wrong_answers import wrong_answers
from games.kinds.expressions import EXPRESSIONS
from games.kinds.faces import reads_faces
from games.kinds.kind import Book, Check, DeckKind, FaultyStep, Key, Notation, WrongAnswer
from games.messages import gettext_noop as _

_RULES_THAT_STATE_A_RESULT = frozenset(
    ["no-negative-square", "root-of-zero", "never-true", "always-true"]
)
_EQUALS = Key("=", _("equals"))
_INEQUALITY_KEYS = (
    Key("<", _("less than")),
    Key(">", _("greater than")),
    Key("≤", _("less than or equal to")),
    Key("≥", _("greater than or equal to")),
)


@reads_faces
@dataclass(frozen=True)
class Equations(DeckKind):
    id = "equations"
    book = Book(
        SKILLS.values(), RULES.values(), [FAMILY], MISTAKES.values(), observations.OBSERVATIONS
    )
    works_in_lines = True
    alike_sign = "⇔"
    unlike_sign = "⇎"
    example = "3x+5=17\n2(x-1)=8"
    asks_to_type = _("Write the solution, or your next line")
    asks_to_choose = _("What is the solution?")
    says_check = _("With %(letters)s, the left side is %(right)s and the right side is %(wrong)s.")

    @property
    def note(self) -> str:
        return _("Cards are equal when they have the same solutions")

    def parse(self, text: str) -> Statement:
        return reading.parse(text)

    def parse_beside(self, text: str, other: Statement) -> Statement:
        if "e" not in other.letters:
            refuse_power_of_ten(plain(text))
        return self.parse(answers.as_meant(text, self.to_text(other)))

    def check_value(self, maths: Statement, work: int) -> None:
        solve(maths, Budget(work))

    def to_text(self, maths: Statement) -> str:
        return showing.to_text(maths)

    def as_meant(self, answer: str, card: str, simplest: str) -> str:
        return answers.as_meant(answer, card)

    def read_answer(self, answer: str, card: str, simplest: str) -> Statement:
        return answers.read_answer(answer, card, simplest)

    def keys(self, card: Statement) -> list[Key]:
        """They go by the card's looks, and so tell nothing of its solution."""
        letters = [Key(letter) for letter in card.letters]
        if any(case.sign != "=" for case in card.cases):
            return [*letters, *_INEQUALITY_KEYS]
        if len(letters) > 1:
            return [*letters, _EQUALS]
        if _looks_quadratic(card):
            plus_minus = Key("±", _("plus or minus"))
            return [*letters, _EQUALS, plus_minus, Key(showing.OR), Key(showing.NONE)]
        if all(letters_in(side) for side in card.sides):
            return [*letters, _EQUALS, Key(showing.NONE), Key(showing.ALL)]
        return [*letters, _EQUALS]

    def alike(self, one: Statement, other: Statement) -> bool:
        letters = set(one.letters), set(other.letters)
        are_apart = all(letters) and letters[0].isdisjoint(letters[1])
        return are_same(solutions_of(one), solutions_of(other)) and not are_apart

    def judge(self, answer: Statement, simplest: Statement) -> Verdict:
        if not self.alike(answer, simplest):
            return Verdict.WRONG
        return Verdict.RIGHT if answer == simplest or is_solved(answer) else Verdict.UNSIMPLIFIED

    def is_simplified(self, maths: Statement) -> bool:
        return is_solved(maths)

    def index_of(self, values: Sequence[Statement | None]) -> ValueIndex:
        return ValueIndex(values)

    def simplest(self, maths: Statement) -> Statement:
        return as_statement(solutions_of(maths), uses_decimals(maths))

    def steps(self, form: Statement) -> Sequence[Step]:
        return steps(form)

    def skills(self, form: Statement) -> tuple[str, ...]:
        return skills(form)

    def mistakes_behind(self, form: Statement, answer: Statement) -> Iterator[str]:
        return (step.mistake for step in diagnosis.faulty_steps(form, answer))

    def faulty_step(self, form: Statement, answer: Statement, mistake: str) -> FaultyStep | None:
        for step in diagnosis.faulty_steps(form, answer):
            if step.mistake == mistake:
                before = "" if step.line == form else self.to_text(step.line)
                return FaultyStep(before, "" if step.wrong == answer else self.to_text(step.wrong))
        return None

    def observation(self, form: Statement, answer: Statement) -> str | None:
        return observations.observe(form, answer)

    def slips(self, form: Statement) -> dict[str, str]:
        found = {}
        for mistake, wrong in diagnosis.slips(form).items():
            with suppress(Unreadable):
                found[mistake] = self.to_text(as_statement(wrong, uses_decimals(form)))
        return found

    def has_letters(self, maths: Statement) -> bool:
        return bool(maths.letters)

    def check(self, form: Statement, answer: Statement) -> Check | None:
        return observations.check(form, answer)

    def wrong_answers(self, form: str, right: str, values: tuple[str, ...]) -> list[WrongAnswer]:
        return wrong_answers(form, right, values)

    def typeset(self, maths: Statement, notation: Notation, *, spoken: bool = True) -> str:
        return showing.to_mathml(maths, notation, spoken=spoken)

    def typeset_draft(self, typed: str, notation: Notation) -> str:
        if reading.is_bare(typed):
            return EXPRESSIONS.typeset_draft(typed, notation)
        return self.typeset(self.parse(typed), notation)

    def typeset_steps(
        self, form: Statement, goal: Statement | None, notation: Notation
    ) -> list[tuple[str, str]]:
        found = steps(form, goal)
        return [(self.typeset(line, notation), _name_of(rule)) for line, rule in found]

    def typeset_first_step(
        self, form: Statement, goal: Statement | None, notation: Notation
    ) -> tuple[str, str] | None:
        found = steps(form, goal)
        if not found or found[0].rule in _RULES_THAT_STATE_A_RESULT:
            return None
        line, rule = found[0]
        gives_it_away = is_solved(line) or is_solved(Statement(line.cases[:1]))
        return "" if gives_it_away else self.typeset(line, notation), _name_of(rule)

    def extent(self, maths: Statement) -> Extent:
        return showing.extent(maths)


EQUATIONS = Equations()


def _name_of(rule: str) -> str:
    return (RULES.get(rule) or explaining.RULES[rule]).name


def _looks_quadratic(card: Statement) -> bool:
    return any(
        (isinstance(part, Power) and letters_in(part))
        or (isinstance(part, Product) and sum(bool(letters_in(f)) for f in part.factors) > 1)
        for part in walk(*card.sides)
    )
