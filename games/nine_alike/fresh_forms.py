"""What cards show at a table that works them out: new values each round, and unmet forms."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from random import Random

from msgspec.structs import replace

from games.cards.answer_key import AnswerKey
from games.cards.deck import STARTER
from games.engine.working import Sheet, Supply
from games.nine_alike.deal import Deal, Hands, rank_of
from games.nine_alike.rules import HAND_SIZE


def next_values(key: AnswerKey, played: Sequence[str], count: int, chance: Random) -> list[str]:
    """Those that have been in the fewest rounds, as their simplest forms."""
    values = sorted(chance.sample(key.simplest, len(key.simplest)), key=played.count)[:count]
    return chance.sample(values, len(values))


def dealt_texts(
    deal: Deal, sheets: Sequence[Sheet], hands: Hands, values: Sequence[str], chance: Random
) -> tuple[tuple[str, ...], ...]:
    """By seat. One card of each value shows the simplest form, and the rest differ."""
    taken: defaultdict[int, list[str]] = defaultdict(list)

    def text(sheet: Sheet, card: int) -> str:
        rank, face = rank_of(card), card % HAND_SIZE
        if not face:
            return values[rank]
        taken[rank].append(fresh_form(deal, sheet, values[rank], taken[rank], chance))
        return taken[rank][-1]

    seats = zip(sheets, hands, strict=True)
    return tuple(tuple(text(sheet, card) for card in hand) for sheet, hand in seats)


def fresh_form(deal: Deal, sheet: Sheet, value: str, taken: Collection[str], chance: Random) -> str:
    """At the seat's level or just under it, and of those the one that it met longest ago."""
    supply, key, wanted = deal.supply, deal.key, sheet.footing.level
    assert supply
    number = key.values[value]
    forms = [
        (text, level)
        for by_level in (supply.spare, supply.dealt)
        for level, texts in enumerate(by_level)
        for text in texts
        if key.values[text] == number
    ]

    def unfitness(form: tuple[str, int]) -> tuple[bool, int, int, int]:
        text, level = form
        easier = 2 * (level == STARTER) if wanted is None else wanted - level
        return text in taken, max(-easier, easier - 1), sheet.keys.get(text, 0), easier

    chance.shuffle(forms)
    return min(forms, key=unfitness, default=(value, STARTER))[0]


def with_choices_among(values: Sequence[str], supply: Supply, key: AnswerKey) -> Supply:
    """The piles show the round's values, so a choice that is another value would fool nobody."""
    choices = dict(supply.choices)
    for turn, (text, four) in enumerate(supply.choices.items()):
        if key.simplify(text) in values:
            at = turn % len(values)
            unused = (value for value in (*values[at:], *values[:at]) if value not in four)
            choices[text] = tuple(
                next(unused, one) if one in key.simplest and one not in values else one
                for one in four
            )
    return replace(supply, choices=choices)
