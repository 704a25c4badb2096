"""The variants of Algebra Eights and its presets."""

from typing import Literal, TypeAlias

from msgspec import Struct, convert

from games.cards.answer_key import Operation
from games.engine.settings import (
    FITTED,
    LEVEL,
    OFF,
    AnyOf,
    Chosen,
    Number,
    Preset,
    Setting,
    number_in,
)
from games.messages import gettext_noop as _

HAND_SIZE = 7
DRAWS_IN_A_TURN = 3
# So that a hand lasts until everyone has had a turn, also with combinations.
PLAYS_IN_A_TURN = 3
CARDS_WHEN_CAUGHT = 3
MS_TO_CALL = 3000
# Without a limit, answers could hold a turn for ever.
NEW_CLOCKS_IN_A_TURN = 2

SETTINGS = (
    LEVEL,
    Setting(
        "show_work",
        _("Show the work"),
        _("A card is worked out before it is played. Right at the first try? Play again."),
        {OFF: _("No"), "choose": _("Choose among four"), "type": _("Type it; starters choose")},
    ),
    AnyOf(
        "combinations",
        _("Combinations"),
        _("Two cards may be played together if a ticked operation makes them equal the top card."),
        {"+": _("Plus"), "-": _("Minus"), "*": _("Times"), "/": _("Divided by")},
    ),
    Setting(
        "timer",
        _("Timer"),
        _("When the time is up, the pupil draws a card and the turn moves on."),
        {OFF: _("No timer")},
        Number(10, 300, usual=60, before=_("A turn of"), after=_("seconds")),
    ),
    Setting(
        "penalty",
        _("Penalty for a wrong play"),
        _("For a card that does not follow. A wrong answer gets a hint, and no penalty."),
        {"none": _("None"), "draw": _("Draw one"), "lose-turn": _("Draw one and lose the turn")},
    ),
    Setting(
        "ending",
        _("A match ends"),
        _("With four pupils the first is out after about 5 minutes. Classic takes 25 to its end."),
        {"first-out": _("When the first is out"), "all-but-one": _("When all but one are out")},
        Number(1, 90, usual=15, before=_("After"), after=_("minutes")),
    ),
    Setting(
        "target",
        _("Target points"),
        _("A match gives one point for each player placed below you."),
        {"one": _("One match")},
        Number(1, 100, usual=6, before=_("Play to"), after=_("points")),
    ),
    Setting(
        "open_hands",
        _("Open hands"),
        _("Everyone sees everyone's cards, so that beginners can help each other."),
        {OFF: _("No"), "on": _("Yes")},
    ),
)

_CLASSIC = {
    "level": "mixed",
    "show_work": OFF,
    "combinations": OFF,
    "timer": OFF,
    "penalty": "draw",
    "ending": "all-but-one",
    "target": "one",
    "open_hands": OFF,
}
PRESETS = {
    "lesson": Preset(
        _("Lesson"),
        _("Every card is simplified, a turn has a minute, and the first one out ends the match."),
        _CLASSIC | {"level": FITTED, "show_work": "type", "timer": "60", "ending": "first-out"},
    ),
    "classic": Preset(
        _("Classic"),
        _("As with a paper deck: no timer, no work to show, and play until all but one are out."),
        _CLASSIC,
    ),
}


Penalty: TypeAlias = Literal["none", "draw", "lose-turn"]


class Rules(Struct, frozen=True):
    operations: tuple[Operation, ...]
    turn_seconds: int | None
    show_work: Literal["off", "choose", "type"]
    penalty: Penalty
    first_out_ends: bool
    match_minutes: int | None
    target: int | None
    open_hands: bool

    @property
    def works_out(self) -> bool:
        return self.show_work != OFF


def rules_from(chosen: Chosen) -> Rules:
    fields = {
        "operations": () if chosen["combinations"] == OFF else tuple(chosen["combinations"]),
        "turn_seconds": number_in(chosen["timer"]),
        "show_work": chosen["show_work"],
        "penalty": chosen["penalty"],
        "first_out_ends": chosen["ending"] == "first-out",
        "match_minutes": number_in(chosen["ending"]),
        "target": number_in(chosen["target"]),
        "open_hands": chosen["open_hands"] != OFF,
    }
    return convert(fields, Rules)
