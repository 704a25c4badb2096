"""Lay out 52 cards from a deck, shuffle and deal."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from math import ceil
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from games.cards.answer_key import AnswerKey, answer_key
from games.cards.card import RANKS, Card, Suit
from games.cards.deck import LEVELS, Deck
from games.eights.rules import HAND_SIZE, Rules, rules_from
from games.engine.dealing import Forms, drawn_for
from games.engine.players import Player
from games.engine.settings import Chosen
from games.engine.working import Fit, Supply, supply

EIGHT = "8"


class Deal(Struct, frozen=True):
    """All that is settled before the first move. Hands, top and stock hold handles."""

    rules: Rules
    key: AnswerKey
    cards: tuple[Card, ...]
    """By handle, at the table's level."""
    fitted: tuple[dict[int, str], ...]
    """For each seat, the forms that it gets instead."""
    choices: dict[str, tuple[str, ...]]
    """Only in a deal that was stored without a `supply`."""
    turn_ms: tuple[int | None, ...]
    dealer: int
    hands: tuple[tuple[int, ...], ...]
    top: int
    stock: tuple[int, ...]
    supply: Supply | None = None

    def card(self, handle: int, seat: int) -> Card:
        card = self.cards[handle]
        text = self.fitted[seat].get(handle)
        return Card(handle, card.suit, card.rank, text) if text else card

    def needs_work(self, card: Card) -> bool:
        return self.rules.works_out and self.key.simplify(card.text) != card.text

    def full_supply(self) -> Supply:
        """A match that was stored without one has only the forms on its cards."""
        if self.supply:
            return self.supply
        fits = (Fit(chooses=bool(self.choices)),) * len(self.hands)
        forms = tuple(sorted(set(self.key.values) - set(self.key.simplest)))
        return Supply(fits, ((),) * len(LEVELS), (forms,) * len(LEVELS), self.choices)


class _Slot(Struct, frozen=True):
    suit: Suit
    rank: str
    value: int
    form: int
    """0 for the simplest form, and 1 to 3 for the others."""


def deal(chosen: Chosen, deck: Deck | None, players: Sequence[Player], chance: Random) -> Deal:
    assert deck is not None
    rules = rules_from(chosen)
    if not deck.kind.combines:
        rules = replace(rules, operations=())
    deck = drawn_for(players, deck, chosen, chance, rules.operations)
    slots = list(_lay_out(chance))
    chance.shuffle(slots)
    forms = Forms(deck, chosen, chance)

    dealt = HAND_SIZE * len(players)
    hands = tuple(tuple(range(seat, dealt, len(players))) for seat in range(len(players)))

    def texts_for(player: Player, hand: Sequence[int] = ()) -> list[str]:
        by_value = _thirteen(forms, player, len(deck.values))
        # A form that tells two mistakes apart comes first, and should be in the pupil's own hand.
        for slot in (slots[handle] for handle in hand if player.suspected):
            if slot.form:
                texts = by_value[slot.value]
                texts[1], texts[slot.form] = texts[slot.form], texts[1]
        return [by_value[slot.value][slot.form] for slot in slots]

    common = texts_for(Player())
    own = [texts_for(player, hand) for player, hand in zip(players, hands, strict=True)]
    in_play = set(common).union(*own)
    combining, all_choose = bool(rules.operations), rules.show_work == "choose"
    if rules.works_out:
        more, key = supply(
            deck, chosen, players, in_play, chance, all_choose=all_choose, combining=combining
        )
    else:
        more, key = None, answer_key(deck, in_play, combining=combining)

    top = next(handle for handle in range(dealt, len(slots)) if slots[handle].rank != EIGHT)
    stock = [handle for handle in range(dealt, len(slots)) if handle != top]
    chance.shuffle(stock)
    return Deal(
        rules=rules,
        key=key,
        cards=tuple(Card(i, slot.suit, slot.rank, common[i]) for i, slot in enumerate(slots)),
        fitted=tuple({i: t for i, t in enumerate(texts) if t != common[i]} for texts in own),
        choices={},
        turn_ms=tuple(_turn_ms(rules, player) for player in players),
        dealer=chance.randrange(len(players)),
        hands=hands,
        top=top,
        stock=tuple(stock),
        supply=more,
    )


def _thirteen(forms: Forms, player: Player, values: int) -> list[list[str]]:
    """Four texts for each. A value that comes again goes on to its next forms, if it has any."""
    each = len(Suit) - 1
    dealt = forms.dealt_to(player, 1 + each * ceil(len(RANKS) / values))
    places = (divmod(place, values) for place in range(len(RANKS)))
    return [[dealt[at][0], *dealt[at][1 + each * again :][:each]] for again, at in places]


def _lay_out(chance: Random) -> Iterator[_Slot]:
    """Each value once in each suit, four values in each rank, the simplest forms spread."""
    values = range(len(RANKS))
    ranks: list[list[str]] = []
    while len(ranks) < len(Suit):
        row = chance.sample(RANKS, len(RANKS))
        if all(row[value] != other[value] for other in ranks for value in values):
            ranks.append(row)
    suits = chance.sample(list(Suit), len(Suit))
    for value, simplest in zip(chance.sample(values, len(values)), cycle(range(len(Suit)))):
        for index, suit in enumerate(suits):
            yield _Slot(suit, ranks[index][value], value, (index - simplest) % len(Suit))


def _turn_ms(rules: Rules, player: Player) -> int | None:
    if rules.turn_seconds is None or player.time_percent is None:
        return None
    return rules.turn_seconds * 1000 * player.time_percent // 100
