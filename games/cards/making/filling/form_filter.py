"""Which of the expressions that are found for a value may become its forms."""

from collections.abc import Sequence

from games.algebra import Expr, extent, is_simplified, to_text
from games.algebra.comparing.terms import outline
from games.algebra.tree import Sum, letters_in
from games.cards.card_text import CARD, CORNER, card_or_none, fits
from games.cards.deck import STARTER, Form
from games.cards.making.filling.stock import Stock
from games.cards.making.filling.topic import Topic
from games.cards.making.unsuitable import is_clumsy, is_mental_arithmetic, is_padded, is_too_easy
from games.kinds import Expressions


class FormFilter:
    def __init__(
        self, stock: Stock, topic: Topic, kind: Expressions, present: Sequence[Form]
    ) -> None:
        self.stock = stock
        self.kind = kind
        # Among cards with letters, one without would be known for a number at a glance.
        self.needs_letter = topic.hides_numbers and bool(stock.drawn["x"])
        self.denominators = topic.denominators
        if topic.denominators and not is_mental_arithmetic(stock.value, topic.denominators, 100):
            self.denominators = (*topic.denominators, 6 * stock.denominator)
        self.taken = {outline(stock.value)}
        for form in present:
            if isinstance(card := card_or_none(form.text, kind), Expr):
                self.keep(card, form.level)

    def keep(self, card: Expr, level: int) -> None:
        """The starter 3x-2x+1 leaves room for 3x+1-2x, where the like terms must be found."""
        is_in_order = level == STARTER and isinstance(card, Sum) and len(card.terms) > 2
        self.taken.add(card if is_in_order else outline(card))

    def is_good(self, form: Expr) -> bool:
        if (
            not fits(extent(form), CORNER)
            or is_clumsy(form)
            or (self.needs_letter and not letters_in(form))
        ):
            return False
        if self.denominators and not is_mental_arithmetic(form, self.denominators, self.stock.size):
            return False
        return self.will_do(form)

    def will_do(self, form: Expr) -> bool:
        if not fits(extent(form), CARD) or is_padded(form, self.stock.point):
            return False
        return outline(form) not in self.taken

    def take(self, form: Expr, level: int) -> bool:
        """The search goes by estimates, so here the card's text is read back and compared."""
        card = card_or_none(to_text(form), self.kind)
        if card is None or self.taken & {card, outline(card)} or is_simplified(card):
            return False
        if is_too_easy(card, level, self.kind):
            return False
        self.keep(card, level)
        return self.kind.surely_alike(card, self.stock.value)
