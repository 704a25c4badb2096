"""Lets browsers in to their tables, and shows out those who may no longer be there."""

import logging
from collections import defaultdict

from channels.db import database_sync_to_async

from classroom.live import admission
from classroom.live.caller import Caller
from classroom.live.client import Line, Visit
from classroom.live.closing import Close
from classroom.play.access import Person

logger = logging.getLogger(__name__)

LINES_EACH = 8

_visits: defaultdict[Person, list[Visit]] = defaultdict(list)


async def let_in(line: Line, caller: Caller) -> Visit | None:
    """Whoever is not let in is hung up on."""
    try:
        ticket = await database_sync_to_async(admission.admit)(caller)
        visit = ticket if isinstance(ticket, Close) else Visit(line, ticket)
    except Exception:
        logger.exception("A table could not be opened")
        visit = Close.FAULT
    if isinstance(visit, Close):
        await line.hang_up(visit)
        return None
    person = visit.person
    own = _visits[person] = [*_still_open(_visits[person]), visit]
    # The newcomer stays, or dead lines from a bad network would lock their owner out.
    if len(own) > LINES_EACH:
        await min(own, key=lambda other: other.heard).end(Close.TOO_MANY)
    return visit


def people_inside() -> int:
    return len(_visits)


async def show_out_the_logged_out() -> None:
    """It asks the database, so it sees every way in which a login or a seat can be lost."""
    for person, own in list(_visits.items()):
        own[:] = _still_open(own)
        if not own:
            del _visits[person]
    if visits := [visit for own in _visits.values() for visit in own]:
        reasons = await database_sync_to_async(admission.review)([one.ticket for one in visits])
        for visit, why in zip(visits, reasons, strict=True):
            if why:
                await visit.end(why)


def _still_open(visits: list[Visit]) -> list[Visit]:
    return [visit for visit in visits if not visit.is_over]
