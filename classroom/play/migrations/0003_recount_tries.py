from typing import Any

import msgspec
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from games.engine.log import Entry
from games.engine.match import Match
from games.learning.evidence import Evidence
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
    events = msgspec.json.Decoder(tuple.__class_getitem__((game.event_type, ...)))
    entries = (Entry(move.seat, move.table_ms, events.decode(move.events_json)) for move in log)
    return [
        {
            "student_id": seats[seat].student_id,
            "seat": seats[seat],
            "move_number": number,
            "made": log[number].stored,
            **_columns_of(found),
        }
        for number, seat, found in Match(game, deal, entries).evidence()
        if seat in seats and log[number].token
    ]


def _columns_of(found: Evidence) -> dict[str, Any]:
    """As the table is at this migration, whatever columns it gets later."""
    return {
        "text": found.text,
        "kind": found.kind.value,
        "right": found.right,
        "took_ms": found.took,
        "skills": " ".join(found.skills),
        "taken_for": found.diagnosis.taken_for if found.diagnosis else "",
        "mistake": (found.diagnosis and found.diagnosis.mistake) or "",
    }


class Migration(migrations.Migration):
    dependencies = [("play", "0002_series")]

    operations = [migrations.RunPython(recount)]
