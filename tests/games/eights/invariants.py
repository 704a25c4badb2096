"""What holds at each move of any match: no card is lost, and no view tells a secret."""

import re
from random import Random

import msgspec
from msgspec.structs import replace

from games.eights import EIGHTS
from tests.games.bot_matches import bots_play, reloaded

ALL_HANDLES = list(range(52))
CARD_IN_JSON = re.compile(rb'\[(\d+),"(?:spades|hearts|clubs|diamonds)"')


def play_and_check(match, seats, chance, strengths=None):
    looks = Random(hash(match.deal.stock))
    for _ in bots_play(match, seats, chance, strengths):
        assert handles_in(match.state) == ALL_HANDLES
        if looks.random() < 0.1:
            check_secrets(match, looks.choice(seats), looks)
    assert reloaded(match).state == match.state
    return match


def handles_in(state):
    held = [card.handle for seat in state.seats for card in seat.hand]
    return sorted([*held, *(card.handle for card in state.pile), *state.stock])


def check_secrets(match, seat, chance):
    state, view = match.state, match.view(seat)
    hands = [other.hand for other in state.seats] if view.rules.open_hands else []
    seen = {card.handle for cards in (state.seats[seat].hand, state.pile, *hands) for card in cards}
    # Feedback keeps an earlier top card, which may since have been shuffled and drawn.
    unexplained = replace(view, feedback=None)
    shown = {int(handle) for handle in CARD_IN_JSON.findall(msgspec.json.encode(unexplained))}
    assert state.top.handle in shown
    assert shown <= seen
    if view.feedback:
        assert {tried.card.handle for tried in view.feedback.tried} <= seen
    assert replace(EIGHTS.view(with_other_secrets(state, seat, chance), seat), feedback=None) == (
        unexplained
    )


def with_other_secrets(state, viewer, chance):
    """Other values, other stock and other hands: a view that tells of none stays the same."""
    deal, key = state.deal, state.deal.key
    tasks = state.seats[viewer].sheet.tasks
    known = {*key.simplest, *(task.text for task in tasks if not task.is_open)}
    values = {t: v if t in known else chance.randrange(13) for t, v in key.values.items()}
    hidden = [] if deal.rules.open_hands else [i for i in range(len(state.seats)) if i != viewer]
    pool = [*state.stock, *(card.handle for i in hidden for card in state.seats[i].hand)]
    chance.shuffle(pool)
    seats = tuple(
        replace(seat, hand=tuple(deal.card(pool.pop(), i) for _ in seat.hand), miss=None)
        if i in hidden
        else seat
        for i, seat in enumerate(state.seats)
    )
    other_key = replace(key, values=values, combinations={})
    return replace(state, deal=replace(deal, key=other_key), seats=seats, stock=tuple(pool))
