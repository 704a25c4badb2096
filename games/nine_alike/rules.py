"""The variants of Nine Alike and its presets."""

from msgspec import Struct

from games.engine.settings import FITTED, LEVEL, OFF, Chosen, Number, Preset, Setting, number_in
from games.messages import gettext_noop as _
from games.nine_alike.target import suggested_target

HAND_SIZE = 9
MS_FOR_THE_DEALER = 15_000
BLANK_ROUNDS_THAT_END = 5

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
        {OFF: _("No timer")},
        Number(10, 1800, usual=300, before=_("A round of"), after=_("seconds")),
    ),
    Setting(
        "sorting_time",
        _("Time to sort"),
        _("The dealer cannot call START until everyone has had this long with their hand."),
        {OFF: _("None")},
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
        _("Ten seconds to sort the hand, and five without trading after a wrong guess."),
        _CLASSIC | {"level": FITTED, "sorting_time": "10", "penalty": "5"},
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


def rules_from(chosen: Chosen, players: int, *, has_maths: bool) -> Rules:
    number, _dash, is_a_time = chosen["target"].partition("-")
    return Rules(
        has_maths=has_maths,
        target=suggested_target(players, int(number), has_maths) if is_a_time else int(number),
        max_swap=int(chosen["max_swap"]),
        round_ms=_ms(chosen["timer"]) or None,
        sorting_ms=_ms(chosen["sorting_time"]),
        penalty_ms=_ms(chosen["penalty"]),
    )


def _ms(seconds: str) -> int:
    return 1000 * (number_in(seconds) or 0)
