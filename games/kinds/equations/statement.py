"""An equation, an inequality or a solution as it is written."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from games.algebra import Expr
from games.algebra.brackets import with_needed_brackets
from games.algebra.tree import Letter, Signed, letters_in, map_children

Sign: TypeAlias = Literal["=", "<", ">", "<=", ">="]

TURNED: dict[Sign, Sign] = {"=": "=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}


class Relation(NamedTuple):
    left: Expr
    sign: Sign
    right: Expr

    @property
    def sides(self) -> tuple[Expr, Expr]:
        return self.left, self.right

    def swapped(self) -> "Relation":
        """The same, read from the right."""
        return Relation(self.right, TURNED[self.sign], self.left)

    def turned(self, when: bool = True) -> "Relation":
        return self._replace(sign=TURNED[self.sign]) if when else self


@dataclass(frozen=True, slots=True)
class Statement:
    """It holds where one of its cases does, so without any it says "no solution"."""

    cases: tuple[Relation, ...] = ()
    always: bool = False

    @property
    def sides(self) -> Iterator[Expr]:
        return (side for case in self.cases for side in case.sides)

    @property
    def letters(self) -> list[str]:
        return letters_in(*self.sides)

    @property
    def plus_minus(self) -> Relation | None:
        """`x=7` for the two cases that are written `x=±7`."""
        if len(self.cases) != 2:
            return None
        plus, minus = self.cases
        return plus if minus == plus._replace(right=Signed("-", plus.right)) else None


NO_SOLUTION = Statement()
ALL_NUMBERS = Statement(always=True)


def stating(*cases: Relation) -> Statement:
    """With the brackets that reading it would give."""
    return Statement(
        tuple(
            Relation(with_needed_brackets(left), sign, with_needed_brackets(right))
            for left, sign, right in cases
        )
    )


def unknown_among(letters: list[str]) -> str:
    """A line is solved for y, or else for the later of its letters."""
    return "y" if "y" in letters else max(letters, default="")


def has(letter: str, expr: Expr) -> bool:
    return letter in letters_in(expr)


def put_in(expr: Expr, numbers: dict[str, Expr]) -> Expr:
    if isinstance(expr, Letter):
        return numbers.get(expr.name, expr)
    return map_children(expr, lambda part: put_in(part, numbers))
