"""Counting finished matches' tries again from their logs.

A migration only lists the matches in `UncountedMatch`. They are counted after the last migration,
by today's code on today's tables, so no migration depends on either.
"""

from contextlib import suppress

import msgspec
from django.db import DEFAULT_DB_ALIAS, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Q

from classroom.play.log import days, learning, move_log
from classroom.play.models import Evidence, Match, UncountedMatch
from games.messages import Refusal


def after_migrating(using: str, plan: object = None, **_signal: object) -> None:
    if using != DEFAULT_DB_ALIAS or plan is None:
        return
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        recount()


def recount() -> None:
    """In the order in which the matches ended, so that a later try has a higher id."""
    waiting = UncountedMatch.objects.order_by("match__ended", "match_id")
    for pk in list(waiting.values_list("match", flat=True)):
        _recount(pk)


@transaction.atomic
def _recount(pk: int) -> None:
    deleted, _by_model = UncountedMatch.objects.filter(match=pk).delete()
    if not deleted:
        return
    had = days.days_in(Q(seat__match=pk))
    # A damaged log must not stop the upgrade. Its tries stay as they were.
    with suppress(msgspec.DecodeError, LookupError, Refusal), transaction.atomic():
        evidence = list(move_log.fold(Match.objects.get(pk=pk)).evidence())
        Evidence.objects.filter(seat__match=pk).delete()
        learning.store_evidence(pk, evidence)
    days.sum_up(had)
