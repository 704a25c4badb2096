"""A game is these few declarations and pure functions. Times are milliseconds of table time."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

from games.cards.answer_key import AnswerKey
from games.cards.deck import Deck
from games.engine.log import Draft, Entry
from games.engine.paper import Pack
from games.engine.players import Glance, Plan, Player, Result, Step, Strength
from games.engine.settings import Chosen, Preset, Setting
from games.learning.evidence import Evidence
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

Deal = TypeVar("Deal")
State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")
View = TypeVar("View")


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[Deal, State, Move, Event, View]):
    id: str
    name: str
    summary: str
    players: range
    best_players: int
    settings: Sequence[Setting]
    presets: Mapping[str, Preset]
    """The first is the default."""
    has_plain_cards: bool = False
    """Whether it can be played without a maths deck."""

    # msgspec types, for reading what was stored or sent.
    deal_type: type[Deal]
    move_type: Any
    event_type: Any

    deal: Callable[[Chosen, Deck | None, Sequence[Player], Random], Deal]
    start: Callable[[Deal], State]
    decide: Callable[[Draft[State, Event], int, Move], None]
    """Add what follows from a seat's move, or raise `Refusal`."""
    expire: Callable[[Draft[State, Event]], None]
    """Add what follows when the deadline has come."""
    end: Callable[[Draft[State, Event]], None]
    """End the match as it stands."""
    evolve: Callable[[State, Event, int], State]
    """Apply an event without judging it, so that old logs read after a rule is mended."""
    deadline: Callable[[State], int | None]
    result: Callable[[State], Result | None]
    outdates: Callable[[Event, int, Move], bool]
    """Whether a seat's move is stale if it was made without knowing of the event."""
    is_slow: Callable[[State, int, Move], bool]
    """Whether deciding takes algebra, and so should not hold up other tables."""
    plays_on: Callable[[Deal, Sequence[int]], bool]
    """Whether a table with these total points gets another match."""

    view: Callable[[State, int], View]
    """A frozen struct of what a seat may see. Each field is a part of the page."""
    seen_by_others: Callable[[State, int], object] = lambda state, seat: state
    """All that a seat's answer can change in the other seats' views."""
    answer_key: Callable[[Deal], AnswerKey]
    bot: Callable[[View, AnswerKey, Strength, int, Random], Plan[Move] | None]
    pupil: Callable[[View, AnswerKey, Random], Move | None] | None = None
    """A model pupil's next move, or None to wait. The engine fills in a `Solve`'s answer."""
    record: Callable[[Deal, Sequence[Entry[Event]]], dict[str, Any]]
    step: Callable[[State, Event, int, int], Step | None]
    """An event at a time as a line in a seat's history, given the position before it."""
    chances: Callable[[State, int], object] = lambda state, seat: None
    """What a seat holds and could do with it, for the replay."""
    evidence: Callable[[State, Event], Sequence[Evidence]] = lambda state, event: ()
    """The mover's tries, given the position before. A wrong play gives wrong ones, and no other."""
    glance: Callable[[State], Sequence[Glance]] = lambda state: ()
    figure_name: str = ""
    """What the figure of a glance counts."""
    paper_pack: Callable[[Deck | None, str, int, Random], Pack] | None = None
    """Cards to cut out, for a deck, a level and a number of players."""

    @property
    def is_solo(self) -> bool:
        return self.players[-1] == 1

    def choose(self, changes: Chosen, preset: str | None = None) -> dict[str, str]:
        """A preset's choices with some changed, each checked."""
        preset = preset or next(iter(self.presets))
        if preset not in self.presets:
            raise _unknown(
                _("There is no preset “%(name)s”. There are: %(known)s."), preset, self.presets
            )
        settings = {setting.name: setting for setting in self.settings}
        for name in changes:
            if name not in settings:
                raise _unknown(
                    _("There is no rule “%(name)s”. There are: %(known)s."), name, settings
                )
        chosen = {**self.presets[preset].chosen, **changes}
        return {name: setting.read(chosen[name]) for name, setting in settings.items()}


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any]


def _unknown(template: str, name: str, known: Mapping[str, object]) -> Refusal:
    return Refusal("setting", Message(template, name=name[:40], known=", ".join(known)))
