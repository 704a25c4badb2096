"""The variants of Nine Alike and its presets."""

from msgspec import Struct

from games.engine.settings import FITTED, LEVEL, OFF, Chosen, Number, Preset, Setting, number_in
from games.messages import gettext_noop as _
from games.nine_alike.target import suggested_target, suggested_target_with_work

HAND_SIZE = 9
MS_FOR_THE_DEALER = 15_000
BLANK_ROUNDS_THAT_END = 5
WORK = "work"
# From a plain shuffle, a round in which every swap is worked out takes five minutes.
HEAD_START = 4
# Plain cards have nothing to work out.
MS_TO_SORT_PLAIN_CARDS = 10_000
MS_A_ROUND, MS_A_ROUND_FOR_EACH_PLAYER = 60_000, 30_000

SETTINGS = (
    Setting(
        "target",
        _("Target points"),
        _("Given a time, each table gets a target that suits its size and its deck."),
        {
            "5-minutes": _("About 5 minutes"),
            "10-minutes": _("About 10 minutes"),
            "20-minutes": _("About 20 minutes"),
        },
        Number(1, 9999, usual=20, before=_("Play to"), after=_("points")),
    ),
    LEVEL,
    Setting(
        "max_swap",
        _("Largest swap"),
        _("Small swaps make a round longer, with more cards to look at."),
        {},
        Number(1, HAND_SIZE, usual=HAND_SIZE, before=_("At most"), after=_("cards")),
    ),
    Setting(
        "timer",
        _("Timer"),
        _("When the time is up, the round ends as if someone had called STOP."),
        {FITTED: _("Suits the table, where cards are worked out"), OFF: _("No timer")},
        Number(10, 1800, usual=300, before=_("A round of"), after=_("seconds")),
    ),
    Setting(
        "sorting_time",
        _("Time to sort"),
        _("Where cards are worked out, right answers score. Otherwise the dealer calls START."),
        {WORK: _("Until most have worked their cards out"), OFF: _("None")},
        Number(1, 300, usual=30, before=_("Wait"), after=_("seconds")),
    ),
    Setting(
        "penalty",
        _("Penalty for a mixed offer or a false STOP"),
        _("It keeps pupils from guessing. Only that pupil is shown what was wrong."),
        {"none": _("None")},
        Number(1, 60, usual=5, before=_("No trading for"), after=_("seconds")),
    ),
)

_CLASSIC = {
    "target": "10-minutes",
    "level": "mixed",
    "max_swap": str(HAND_SIZE),
    "timer": OFF,
    "sorting_time": OFF,
    "penalty": "none",
}
PRESETS = {
    "lesson": Preset(
        _("Lesson"),
        _("Pupils work their cards out and trade from the piles. Right answers give points."),
        _CLASSIC
        | {
            "target": "5-minutes",
            "level": FITTED,
            "timer": FITTED,
            "sorting_time": WORK,
            "penalty": "5",
        },
    ),
    "classic": Preset(
        _("Classic"),
        _("As with paper cards: the dealer calls START at will, and a mistake costs nothing."),
        _CLASSIC,
    ),
}


class Rules(Struct, frozen=True):
    has_maths: bool
    target: int
    max_swap: int
    round_ms: int | None
    sorting_ms: int
    penalty_ms: int
    has_work: bool = False
    """Whether a card must be worked out before it can be traded."""


def rules_from(chosen: Chosen, players: int, *, has_maths: bool) -> Rules:
    number, _dash, is_a_time = chosen["target"].partition("-")
    has_work = has_maths and chosen["sorting_time"] == WORK
    target = int(number)
    if is_a_time and has_work:
        target = suggested_target_with_work(players, int(number))
    elif is_a_time:
        target = suggested_target(players, int(number), has_maths)
    round_ms, sorting_ms = _ms(chosen["timer"]), _ms(chosen["sorting_time"])
    if has_work and chosen["timer"] == FITTED:
        round_ms = MS_A_ROUND + players * MS_A_ROUND_FOR_EACH_PLAYER
    if not has_maths and chosen["sorting_time"] == WORK:
        sorting_ms = MS_TO_SORT_PLAIN_CARDS
    return Rules(
        has_maths=has_maths,
        target=target,
        max_swap=int(chosen["max_swap"]),
        round_ms=round_ms or None,
        sorting_ms=sorting_ms,
        penalty_ms=_ms(chosen["penalty"]),
        has_work=has_work,
    )


def _ms(seconds: str) -> int:
    return 1000 * (number_in(seconds) or 0)
