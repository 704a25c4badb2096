"""Nine Alike: everyone trades at once, blind, until someone holds all nine cards of a rank."""

from games.engine.game import Game
from games.messages import gettext_noop as _
from games.nine_alike import (
    bot,
    deal,
    history,
    moves,
    paper,
    record,
    referee,
    rounds,
    rules,
    state,
    view,
)
from games.nine_alike.events import Event

NINE_ALIKE: Game[deal.Deal, state.State, moves.Move, Event, view.View] = Game(
    id="nine-alike",
    name=_("Nine Alike"),
    summary=_("Everyone trades at once. Be first to hold nine cards that are alike."),
    players=range(2, 14),
    best_players=5,
    settings=rules.SETTINGS,
    presets=rules.PRESETS,
    has_plain_cards=True,
    deal_type=deal.Deal,
    move_type=moves.Move,
    event_type=Event,
    deal=deal.deal,
    start=state.start,
    decide=referee.decide,
    expire=rounds.expire,
    end=rounds.end,
    evolve=state.evolve,
    deadline=rounds.deadline,
    result=rounds.result,
    outdates=referee.outdates,
    is_slow=lambda position, move: False,
    plays_on=lambda dealt, totals: False,
    view=view.view,
    glance=view.glance,
    figure_name=_("Points"),
    answer_key=lambda dealt: dealt.key,
    bot=bot.plan,
    record=record.record,
    paper_pack=paper.pack,
    step=history.step,
)
