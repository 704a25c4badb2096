from typing import Any

import msgspec
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from classroom.play.log.learning import columns_of
from classroom.play.log.move_log import entry_of
from games.engine.match import Match
from games.messages import Refusal
from games.registry import GAMES


def recount(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Copy the tries from the logs again: some wrong plays were stored as right, or not at all.

    In the order in which the matches ended, so that a later try still has a higher id.
    """
    alias = schema_editor.connection.alias
    matches = apps.get_model("play", "Match").objects.using(alias)
    model = apps.get_model("play", "Evidence")
    ended = matches.exclude(ended=None).order_by("ended", "pk")
    for pk, game_id in list(ended.values_list("pk", "table__setup__game_id")):
        try:
            rows = [model(**columns) for columns in _tries_in(matches.get(pk=pk), game_id)]
        except (msgspec.DecodeError, LookupError, Refusal):
            # A damaged log must not stop the upgrade. Its tries stay as they were.
            continue
        model.objects.using(alias).filter(seat__match=pk).delete()
        model.objects.using(alias).bulk_create(rows)


def _tries_in(match: Any, game_id: str) -> list[dict[str, Any]]:
    game, log = GAMES[game_id], list(match.moves.order_by("number"))
    seats = {seat.number: seat for seat in match.seats.exclude(student=None)}
    deal = msgspec.json.decode(match.deal_json, type=game.deal_type)
    return [
        {
            "student_id": seats[seat].student_id,
            "seat": seats[seat],
            "move_number": number,
            "made": log[number].stored,
            **columns_of(found),
        }
        for number, seat, found in Match(game, deal, (entry_of(m, game) for m in log)).evidence()
        if seat in seats and log[number].token
    ]


class Migration(migrations.Migration):
    dependencies = [("play", "0002_series")]

    operations = [migrations.RunPython(recount)]
