"""A draft, with what it lacks."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from games.algebra import Expr, extent, to_text
from games.algebra.limits import MAX_WORK_FOR_A_DECK, MAX_WORK_FOR_A_NEW_CARD, shared_budget
from games.algebra.tree import Power, Root, Sum, letters_in, walk
from games.cards.card_text import CARD, card_or_none, fits
from games.cards.deck import VALUES_IN_A_MATCH, Deck, Value, check_limits, count_forms
from games.cards.making.filling.forms import FormMaker
from games.cards.making.filling.further_values import further_values
from games.cards.making.filling.shapes import TOPICS
from games.cards.making.filling.topic import Topic
from games.cards.sorting import with_simplest_forms
from games.kinds import Expressions
from games.kinds.expressions.manner import manner_of
from games.messages import Message, Refusal
from games.messages import gettext_noop as _


def fill_in(deck: Deck, chance: Random) -> Deck:
    """Adds what is missing. What is there stays in its place, whether it is right or not."""
    check_limits(len(deck.values), count_forms(deck))
    with shared_budget(MAX_WORK_FOR_A_DECK, each=MAX_WORK_FOR_A_NEW_CARD):
        return _filled_in(deck, chance)


def _filled_in(deck: Deck, chance: Random) -> Deck:
    kind, deck = _kind_of(deck), with_simplest_forms(deck)
    given = [value for value in _read_values(deck) if value is not None]
    if not given:
        raise Refusal("no-values", Message(_("Write at least one answer to build the deck from.")))
    count = VALUES_IN_A_MATCH - len(deck.values)
    further = further_values(given, count, kind, chance)
    deck = replace(deck, values=(*deck.values, *(Value(to_text(value), ()) for value in further)))
    filled = _with_forms(deck, _nearest_topic(given), chance)
    check_limits(len(filled.values), count_forms(filled))
    return filled


def _with_forms(deck: Deck, topic: Topic, chance: Random) -> Deck:
    read = _read_values(deck)
    known = [value for value in read if value is not None]
    maker = FormMaker(known, topic, _kind_of(deck), chance)
    # A stock has other values to deal, so one that has any forms is left as it is.
    values = (
        replace(value, forms=(*value.forms, *maker.missing_forms(expr, value.forms)))
        if expr is not None and (len(deck.values) <= VALUES_IN_A_MATCH or not value.forms)
        else value
        for value, expr in zip(deck.values, read, strict=True)
    )
    return replace(deck, values=tuple(values))


def _kind_of(deck: Deck) -> Expressions:
    kind = deck.kind
    if not isinstance(kind, Expressions):
        raise Refusal("kind", Message(_("Only a deck of expressions can be filled in.")))
    return kind


def _read_values(deck: Deck) -> list[Expr | None]:
    cards = (card_or_none(value.simplest, deck.kind) for value in deck.values)
    return [card if isinstance(card, Expr) and fits(extent(card), CARD) else None for card in cards]


def _nearest_topic(values: Sequence[Expr]) -> Topic:
    def has(value: Expr, kind: type) -> bool:
        return any(isinstance(part, kind) for part in walk(value))

    if any(isinstance(value, Sum) and has(value, Power) for value in values):
        return TOPICS["quadratics"]
    if any(has(value, Power) or has(value, Root) for value in values):
        return TOPICS["powers"]
    if letters_in(*values):
        return TOPICS["linear"]
    return TOPICS["fractions" if any(map(manner_of, values)) else "negatives"]
