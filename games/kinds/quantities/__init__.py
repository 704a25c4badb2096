"""Cards that are alike when they are the same amount. The reference is docs/quantities.md."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from games.algebra import Extent, Verdict, explaining
from games.kinds.faces import reads_faces
from games.kinds.kind import DeckKind, Key, Notation, WrongAnswer
from games.kinds.quantities import answers, showing
from games.kinds.quantities.book import BOOK, OTHER_DIMENSION
from games.kinds.quantities.choices import wrong_answers
from games.kinds.quantities.mistakes import mistaken
from games.kinds.quantities.reading import parse
from games.kinds.quantities.tree import Plain, Quantity, amount_of, numeral, plain_of, units_in
from games.kinds.quantities.units import Unit
from games.kinds.quantities.working import Step, is_finished, worked_out
from games.messages import gettext_noop as _

_RULE_NAMES = {rule.id: rule.name for rule in BOOK.rules}


@reads_faces
@dataclass(frozen=True)
class Quantities(DeckKind):
    id = "quantities"
    book = BOOK
    example = "3 km = ? m\n90 min = ? h"
    asks_to_type = _("Write it in the unit shown")
    asks_to_choose = _("Which is the same amount?")

    @property
    def note(self) -> str:
        return _("Cards are equal when they show the same amount, in any unit")

    def parse(self, text: str) -> Quantity:
        return parse(text)

    def check_value(self, maths: Quantity, work: int) -> None:
        # The limits of reading keep the work small.
        self.steps(maths)

    def to_text(self, maths: Quantity) -> str:
        return showing.to_text(maths)

    def as_meant(self, answer: str, card: str, simplest: str) -> str:
        return answers.as_meant(answer, card, simplest)

    def read_answer(self, answer: str, card: str, simplest: str) -> Quantity:
        return answers.read_answer(answer, card, simplest)

    def unit_asked_for(self, card: str, simplest: str) -> str:
        return str(answers.wanted_unit(card, simplest) or "")

    def keys(self, card: Quantity) -> list[Key]:
        """The panel asks for those of the wanted unit, too. No other unit would be accepted."""
        if card.body or not (unit := card.wanted):
            return []
        text = unit.base.several if showing.is_spelt_out(unit) else showing.symbol(unit)
        return [Key(text, unit.base.several if len(text) == 1 else "")]

    def alike(self, one: Quantity, other: Quantity) -> bool:
        return amount_of(one.node) == amount_of(other.node)

    def judge(self, answer: Quantity, simplest: Quantity) -> Verdict:
        if not self.alike(answer, simplest):
            return Verdict.WRONG
        is_done = is_finished(answer.node) or answer.node == simplest.node
        return Verdict.RIGHT if is_done else Verdict.UNSIMPLIFIED

    def is_simplified(self, maths: Quantity) -> bool:
        return is_finished(maths.node) and maths.wanted in (None, *units_in(maths.node))

    def needs_work(self, form: Quantity, value: Quantity) -> bool:
        return form.node != value.node or form.wanted not in (None, *units_in(form.node))

    def index_of(self, values: Sequence[Quantity | None]) -> "_AmountIndex":
        return _AmountIndex(values)

    def simplest(self, maths: Quantity) -> Quantity:
        steps = self.steps(maths)
        return steps[-1].expr if steps else Quantity(maths.node)

    def steps(self, form: Quantity, goal: Quantity | None = None) -> tuple[Step, ...]:
        wanted = form.wanted or (_unit_of(goal, form) if goal else None)
        steps = worked_out(form.node, wanted).steps
        last = steps[-1].expr.node if steps else form.node
        if goal and goal.node != last and plain_of(goal.node) == plain_of(last):
            # The same number, as the deck writes it: 3/4 h for 0,75 h.
            return (*steps[:-1], Step(goal, steps[-1].rule if steps else "work-out-number"))
        return steps

    def skills(self, form: Quantity) -> tuple[str, ...]:
        return worked_out(form.node, form.wanted).skills

    def skills_of_rewriting(self, form: Quantity, simplest: Quantity) -> tuple[str, ...]:
        return worked_out(form.node, _unit_of(simplest, form)).skills

    def mistakes_behind(self, form: Quantity, answer: Quantity) -> Iterator[str]:
        given = amount_of(answer.node)
        if given.dimension == amount_of(form.node).dimension:
            unit = _unit_of(answer, form)
            number = given.size / (unit.size if unit else 1)
            yield from dict.fromkeys(one for one, its in mistaken(form.node, unit) if its == number)

    def observation(self, form: Quantity, answer: Quantity) -> str | None:
        right, given = amount_of(form.node), amount_of(answer.node)
        if right.dimension != given.dimension:
            return OTHER_DIMENSION.id
        size = unit.size if (unit := _unit_of(answer, form)) else 1
        return explaining.observe(*(numeral(one.size / size).written for one in (right, given)))

    def slips(self, form: Quantity) -> dict[str, str]:
        unit = worked_out(form.node, form.wanted).result.unit
        return {
            mistake: self.to_text(Quantity(Plain(number, unit).node))
            for mistake, number in reversed(mistaken(form.node, unit))
        }

    def wrong_answers(self, form: str, right: str, values: tuple[str, ...]) -> list[WrongAnswer]:
        return wrong_answers(parse(form).node, parse(right).node, Random(form))

    def typeset(self, maths: Quantity, notation: Notation, *, spoken: bool = True) -> str:
        return showing.to_mathml(maths, notation, spoken=spoken)

    def typeset_steps(
        self, form: Quantity, goal: Quantity | None, notation: Notation
    ) -> list[tuple[str, str]]:
        steps = self.steps(form, goal)
        return [(self.typeset(step.expr, notation), _RULE_NAMES[step.rule]) for step in steps]

    def typeset_first_step(
        self, form: Quantity, goal: Quantity | None, notation: Notation
    ) -> tuple[str, str] | None:
        steps = self.typeset_steps(form, goal, notation)
        if len(steps) > 1:
            return steps[0]
        # That two units are the same size is the whole answer.
        is_hint = steps and steps[0][1] != _RULE_NAMES["same-size"]
        return ("", steps[0][1]) if is_hint else None

    def extent(self, maths: Quantity) -> Extent:
        return showing.extent(maths)


QUANTITIES = Quantities()


class _AmountIndex:
    def __init__(self, values: Sequence[Quantity | None]) -> None:
        placed = reversed(list(enumerate(values)))
        self.places = {amount_of(value.node): place for place, value in placed if value}

    def place_of(self, form: Quantity) -> int | None:
        return self.places.get(amount_of(form.node))

    def exposes_a_mistake(self, form: Quantity) -> bool:
        unit = worked_out(form.node, form.wanted).result.unit
        answers = (Plain(number, unit) for _mistake, number in mistaken(form.node, unit))
        return any(amount_of(answer.node) in self.places for answer in answers)


def _unit_of(answer: Quantity, form: Quantity) -> Unit | None:
    """That in which the answer is written, if it is one that the form can be written in."""
    one = plain_of(answer.node)
    fits = one and one.unit and one.unit.dimension == amount_of(form.node).dimension
    return one.unit if one and fits else worked_out(form.node, form.wanted).result.unit
