"""Mistakes in taking a percentage of an amount."""

from collections.abc import Iterator

from games.algebra.explaining.mistakes.declaring import PERCENT
from games.algebra.explaining.mistakes.operands import TwoFactors, factor_pairs
from games.algebra.explaining.plain.factors import dotted
from games.algebra.explaining.plain.terms import negated, sum_of
from games.algebra.tree import Expr, Number, Percent, Product, Quotient
from games.messages import gettext_noop as _

_HINT = _("Percent means hundredths. About how much of the amount is that?")


@PERCENT.mistake(
    "percent-added",
    on=Product,
    as_written=True,
    skill="percent",
    examples="20%*60 → 80; 90*30% → 60",
    name=_("Adds or subtracts the percentage as a number"),
    hint=_HINT,
    advice=_(
        "The percentage seems to have been added or subtracted as a plain number. "
        "It is a share of the amount, so multiply by it in hundredths."
    ),
    remedy=_(
        "Draw the amount as a bar from 0 to 100 percent, and mark the share before calculating."
    ),
)
def add_the_percentage(product: Product) -> Iterator[Expr]:
    for pair, percentage, amount in _percent_of(product):
        yield pair.becoming(sum_of([amount, percentage]))
        yield pair.becoming(sum_of([amount, negated(percentage)]))


@PERCENT.mistake(
    "divide-by-percentage",
    on=Product,
    as_written=True,
    skill="percent",
    examples="20%*60 → 3; 5%*40 → 8; 60%*20 → 3",
    name=_("Divides by the percentage"),
    hint=_HINT,
    advice=_(
        "It looks as if one number was divided by the other. "
        "That only happens to work for 10 percent. Find 1 percent first, and multiply."
    ),
    remedy=_("Ask why 10 percent is a tenth, and then whether 50 percent is a fiftieth."),
)
def divide_by_the_percentage(product: Product) -> Iterator[Expr]:
    for pair, percentage, amount in _percent_of(product):
        yield pair.becoming(Quotient(amount, percentage))
        yield pair.becoming(Quotient(percentage, amount))
        yield pair.becoming(dotted(Quotient(amount, percentage), Number(100)))


@PERCENT.mistake(
    "percent-as-tenth",
    on=Product,
    as_written=True,
    skill="percent",
    examples="1%*300 → 30; 3%*200 → 60; 20%*60 → 120",
    name=_("Takes one percent for a tenth"),
    hint=_("How much is one percent of the amount?"),
    advice=_(
        "It looks as if the amount was divided by 10. One percent is a hundredth, so divide by 100."
    ),
    remedy=_(
        "Shade 1 percent and 10 percent of a hundred square, and have them find both of an amount."
    ),
)
def take_tenths(product: Product) -> Iterator[Expr]:
    for pair, percentage, amount in _percent_of(product):
        yield pair.becoming(dotted(Quotient(amount, Number(10)), percentage))


@PERCENT.mistake(
    "percent-half-done",
    on=Product,
    as_written=True,
    skill="percent",
    examples="30%*60 → 6; 7%*200 → 2",
    name=_("Stops at one percent or ten percent"),
    hint=_("How many percent of the amount have you found so far?"),
    advice=_(
        "That is 1 percent or 10 percent of the amount, which is a good start. "
        "Now go on to the percentage that is asked for."
    ),
    remedy=_(
        "Use a ratio table with rows for 100 percent, 1 percent and the percentage asked for."
    ),
)
def stop_at_the_first_step(product: Product) -> Iterator[Expr]:
    for pair, _percentage, amount in _percent_of(product):
        yield from (pair.becoming(Quotient(amount, Number(parts))) for parts in (10, 100))


@PERCENT.mistake(
    "percent-as-change",
    on=Product,
    as_written=True,
    skill="percent",
    examples="20%*60 → 48; 20%*60 → 72",
    name=_("Gives the amount after a rise or a cut"),
    hint=_("Is it the share that is asked for, or a new amount?"),
    advice=_(
        "It looks as if you raised or lowered the amount by the percentage. "
        "Only the share itself is asked for."
    ),
    remedy=_(
        "Use one price and ask three things: the discount, the new price, "
        "and the price after a rise."
    ),
)
def change_the_amount(product: Product) -> Iterator[Expr]:
    for pair, percentage, amount in _percent_of(product):
        share = dotted(Percent(percentage), amount)
        yield pair.becoming(sum_of([amount, negated(share)]))
        yield pair.becoming(sum_of([amount, share]))


def _percent_of(product: Product) -> Iterator[tuple[TwoFactors, Number, Number]]:
    for pair in factor_pairs(product):
        match pair.first, pair.second:
            case (Percent(Number() as share, 100), Number() as amount) | (
                Number() as amount,
                Percent(Number() as share, 100),
            ):
                yield pair, share, amount
