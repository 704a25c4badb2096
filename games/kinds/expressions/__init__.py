"""Cards that are alike when they are equivalent. Numbers are expressions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games import algebra
from games.algebra import Expr, explaining
from games.algebra.comparing.equivalence import Question
from games.algebra.explaining.mistakes.attempts import Attempt, attempts
from games.algebra.explaining.mistakes.declaring import Rank
from games.algebra.explaining.scientific import is_scientific
from games.algebra.reading.characters import plain
from games.algebra.reading.lookalikes import refuse_power_of_ten
from games.algebra.tree import letters_in
from games.kinds.expressions import answers, rewriting
from games.kinds.expressions.manner import is_power_or_factors, manner_of
from games.kinds.expressions.value_index import ValueIndex
from games.kinds.expressions.wrong_answers import wrong_answers
from games.kinds.faces import reads_faces
from games.kinds.kind import Book, Check, DeckKind, FaultyStep, Key, Notation, WrongAnswer
from games.messages import gettext_noop as _

_RULES_THAT_STATE_A_RESULT = frozenset(
    ["zero-exponent", "exponent-one", "multiply-by-zero", "add-zero", "square-of-root"]
)


@reads_faces
@dataclass(frozen=True)
class Expressions(DeckKind):
    positive_letters: bool = False

    id = "expressions"
    combines = True
    book = Book(
        explaining.SKILLS.values(),
        explaining.RULES.values(),
        explaining.FAMILIES.values(),
        explaining.MISTAKES.values(),
        explaining.OBSERVATIONS.values(),
    )

    @property
    def note(self) -> str:
        return _("Letters stand for positive numbers") if self.positive_letters else ""

    def parse(self, text: str) -> Expr:
        return algebra.parse(text)

    def parse_beside(self, text: str, other: Expr) -> Expr:
        # Beside an expression without e, `3e-5` is a calculator's number.
        if "e" not in letters_in(other):
            refuse_power_of_ten(plain(text))
        return algebra.parse(text)

    def check_value(self, maths: Expr, work: int) -> None:
        question = Question([maths], self.positive_letters)
        question.budget.left = work
        question.check_common_value(list(question.cases()))

    def to_text(self, maths: Expr) -> str:
        return algebra.to_text(maths)

    def as_meant(self, answer: str, card: str, simplest: str) -> str:
        return answers.as_meant(answer, card)

    def read_answer(self, answer: str, card: str, simplest: str) -> Expr:
        typed = answers.read_answer(answer, card, simplest)
        rewriting.refuse_the_card_itself(typed, card, simplest)
        rewriting.refuse_a_missing_percent_sign(typed, simplest)
        return rewriting.with_power_of_ten_as_number(typed, card)

    def keys(self, card: Expr) -> list[Key]:
        return [Key(letter) for letter in sorted(letters_in(card))]

    def alike(self, one: Expr, other: Expr) -> bool:
        return algebra.equivalent(one, other, positive_letters=self.positive_letters)

    def judge(self, answer: Expr, simplest: Expr) -> algebra.Verdict:
        return algebra.judge(answer, simplest, positive_letters=self.positive_letters)

    def is_simplified(self, maths: Expr) -> bool:
        return algebra.is_simplified(maths)

    def may_stay_unsimplified(self, maths: Expr) -> bool:
        return is_power_or_factors(maths)

    def needs_work(self, form: Expr, value: Expr) -> bool:
        # Turning 50 % into 1/2 is work, though both are as simple as they get.
        if is_scientific(value):
            return not is_scientific(form)
        return not algebra.is_simplified(form) or manner_of(form) != manner_of(value)

    def index_of(self, values: Sequence[Expr | None]) -> ValueIndex:
        return ValueIndex(values, self)

    def combine(self, left: str, op: algebra.Operator, right: str) -> str:
        return algebra.to_text(algebra.combine(algebra.parse(left), op, algebra.parse(right)))

    def combinations(self, values: Sequence[Expr]) -> dict[tuple[int, str, int], int]:
        return algebra.combination_table(values, positive_letters=self.positive_letters)

    def simplest(self, maths: Expr) -> Expr:
        return explaining.simplest(maths, positive_letters=self.positive_letters)

    def steps(self, form: Expr, goal: Expr | None = None) -> tuple[explaining.Step, ...]:
        return explaining.steps(form, positive_letters=self.positive_letters, goal=goal)

    def skills(self, form: Expr) -> tuple[str, ...]:
        return explaining.skills(form, positive_letters=self.positive_letters)

    def skills_of_rewriting(self, form: Expr, simplest: Expr) -> tuple[str, ...]:
        return explaining.skills(form, positive_letters=self.positive_letters, goal=simplest)

    def attempts(self, form: Expr) -> tuple[Attempt, ...]:
        """The typical ways to go wrong on the form, not yet simplified."""
        return tuple(attempts(form, self.positive_letters, Rank.TYPICAL))

    def mistakes_behind(self, form: Expr, answer: Expr) -> Iterator[str]:
        steps = explaining.faulty_steps(form, answer, positive_letters=self.positive_letters)
        return (step.mistake for step in steps)

    def faulty_step(self, form: Expr, answer: Expr, mistake: str) -> FaultyStep | None:
        for step in explaining.faulty_steps(form, answer, positive_letters=self.positive_letters):
            if step.mistake == mistake:
                after = algebra.to_text(step.after)
                before = algebra.to_text(step.before) if step.before else ""
                return FaultyStep(before, "" if after == algebra.to_text(answer) else after)
        return None

    def observation(self, form: Expr, answer: Expr) -> str | None:
        return explaining.observe(form, answer, positive_letters=self.positive_letters)

    def slips(self, form: Expr) -> dict[str, str]:
        found = explaining.slip_of_each(form, positive_letters=self.positive_letters)
        return {mistake: algebra.to_text(answer) for mistake, answer in found.items()}

    def has_letters(self, maths: Expr) -> bool:
        return bool(letters_in(maths))

    def check(self, form: Expr, answer: Expr) -> Check | None:
        if not letters_in(form, answer):
            return None
        found = algebra.counterexample(form, answer, positive_letters=self.positive_letters)
        if found is None:
            return None
        letters = tuple((letter, algebra.to_text(number)) for letter, number in found.letters)
        return Check(letters, algebra.to_text(found.left), algebra.to_text(found.right))

    def wrong_answers(self, form: str, right: str, values: tuple[str, ...]) -> list[WrongAnswer]:
        return wrong_answers(form, right, values, self)

    def typeset(self, maths: Expr, notation: Notation, *, spoken: bool = True) -> str:
        label = _spoken(maths, notation) if spoken else None
        return algebra.to_mathml(maths, label=label, **_signs(notation))

    def typeset_steps(
        self, form: Expr, goal: Expr | None, notation: Notation
    ) -> list[tuple[str, str]]:
        return [_typeset_step(step, notation) for step in self.steps(form, goal)]

    def typeset_first_step(
        self, form: Expr, goal: Expr | None, notation: Notation
    ) -> tuple[str, str] | None:
        if not (steps := self.steps(form, goal)):
            return None
        if len(steps) > 1 and not algebra.is_simplified(steps[0].expr):
            return _typeset_step(steps[0], notation)
        rule = explaining.RULES[steps[0].rule]
        return None if rule.id in _RULES_THAT_STATE_A_RESULT else ("", rule.name)

    def extent(self, maths: Expr) -> algebra.Extent:
        return algebra.extent(maths)


EXPRESSIONS = Expressions()


def _typeset_step(step: explaining.Step, notation: Notation) -> tuple[str, str]:
    label = _spoken(step.expr, notation)
    mathml = explaining.step_mathml(step, label=label, **_signs(notation))
    return mathml, explaining.RULES[step.rule].name


def _spoken(expr: Expr, notation: Notation) -> str:
    return algebra.to_speech(expr, notation.translate, decimal_sign=notation.decimal_sign)


def _signs(notation: Notation) -> dict[str, str]:
    return {"decimal_sign": notation.decimal_sign, "division_sign": notation.division_sign}
