"""A check: the same patterns of cards before and after a topic, answered alone and unaided."""

from games.check import deal, history, referee, state, view
from games.engine.game import Game
from games.engine.players import Result
from games.engine.settings import LEVEL, Preset
from games.messages import gettext_noop as _

CHECK: Game[deal.Deal, state.State, referee.Move, state.Event, view.View] = Game(
    id="check",
    name=_("Knowledge check"),
    summary=_("Five minutes alone, with no hints."),
    players=range(1, 2),
    best_players=1,
    settings=(LEVEL,),
    presets={
        "classic": Preset(_("Classic"), _("Five minutes alone, with no hints."), {"level": "2"})
    },
    deal_type=deal.Deal,
    move_type=referee.Move,
    event_type=state.Event,
    deal=deal.deal,
    start=state.start,
    decide=referee.decide,
    expire=referee.call_time,
    end=referee.end,
    evolve=state.evolve,
    # Table time goes back when a tab is closed, so the classroom keeps the five minutes.
    deadline=lambda position: None,
    result=lambda position: Result((1,), (position.right,)) if position.has_ended else None,
    outdates=lambda event, seat, move: False,
    is_slow=referee.may_take_algebra,
    plays_on=lambda dealt, totals: False,
    view=view.view,
    answer_key=lambda dealt: dealt.key,
    bot=view.bot,
    record=history.record,
    step=history.step,
    evidence=history.evidence,
)
