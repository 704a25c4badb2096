"""Algebra Eights: match the suit or an equivalent expression, and be first out of cards."""

from games.eights import (
    bot,
    chances,
    deal,
    evidence,
    history,
    moves,
    paper,
    record,
    referee,
    rules,
    state,
    turns,
    view,
)
from games.eights.events import Event
from games.engine.game import Game
from games.messages import gettext_noop as _

EIGHTS: Game[deal.Deal, state.State, moves.Move, Event, view.View] = Game(
    id="eights",
    name=_("Algebra Eights"),
    summary=_("Match the suit or an equivalent expression, and be first out of cards."),
    players=range(2, 6),
    best_players=4,
    settings=rules.SETTINGS,
    presets=rules.PRESETS,
    deal_type=deal.Deal,
    move_type=moves.Move,
    event_type=Event,
    deal=deal.deal,
    start=state.start,
    decide=referee.decide,
    expire=turns.expire,
    end=turns.end,
    evolve=state.evolve,
    deadline=turns.deadline,
    result=turns.result,
    outdates=referee.outdates,
    is_slow=referee.may_take_algebra,
    plays_on=turns.plays_on,
    view=view.view,
    glance=view.glance,
    figure_name=_("Cards"),
    answer_key=lambda dealt: dealt.key,
    bot=bot.plan,
    record=record.record,
    paper_pack=paper.pack,
    step=history.step,
    chances=chances.chances,
    evidence=evidence.evidence,
)
