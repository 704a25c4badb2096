"""Quick practice: a short round for one pupil, on the skills that they miss."""

from games.engine.game import Game
from games.engine.players import Result
from games.engine.settings import FITTED, LEVEL, Preset
from games.messages import gettext_noop as _
from games.practice import deal, history, referee, state, view

PRACTICE: Game[deal.Deal, state.State, referee.Move, state.Event, view.View] = Game(
    id="practice",
    name=_("Quick practice"),
    summary=_("Eight cards picked for you. Write each one's simplest form."),
    players=range(1, 2),
    best_players=1,
    settings=(LEVEL,),
    presets={
        "classic": Preset(_("Classic"), _("Eight cards, without a timer."), {"level": FITTED})
    },
    deal_type=deal.Deal,
    move_type=referee.Move,
    event_type=state.Event,
    deal=deal.deal,
    start=state.start,
    decide=referee.decide,
    expire=referee.end,
    end=referee.end,
    evolve=state.evolve,
    deadline=lambda position: None,
    result=lambda position: None if position.points is None else Result((1,), (position.points,)),
    outdates=lambda event, seat, move: True,
    is_slow=referee.may_take_algebra,
    plays_on=lambda dealt, totals: False,
    view=view.view,
    answer_key=lambda dealt: dealt.key,
    bot=view.bot,
    pupil=view.pupil,
    record=history.record,
    step=history.step,
    evidence=history.evidence,
)
