from itertools import groupby

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def rescore(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A match that nobody moved in counts for nothing, and nobody has a place without a score."""
    scores = apps.get_model("play", "Score").objects.using(schema_editor.connection.alias)
    moves = apps.get_model("play", "Move").objects.using(schema_editor.connection.alias)
    moved = moves.filter(match=models.OuterRef("seat__match")).exclude(seat=None)
    scores.filter(~models.Exists(moved)).delete()
    scored = scores.filter(seat__match=models.OuterRef("seat__match"), points__gt=0)
    scores.filter(~models.Exists(scored)).update(place=None)


def add_totals(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A series was the matches of one table, and its points belonged to the seats."""
    alias = schema_editor.connection.alias
    seats = apps.get_model("play", "Seat").objects.using(alias)
    matches = apps.get_model("play", "Match").objects.using(alias)
    setups = apps.get_model("play", "Setup").objects.using(alias).filter(game_id="eights")
    to_a_target = [
        pk for pk, chosen in setups.values_list("pk", "chosen") if chosen["target"] != "one"
    ]
    for setup in to_a_target:
        in_order = (
            matches.filter(table__setup=setup).defer("deal_json").order_by("table_id", "number")
        )
        for _table, series in groupby(in_order, lambda match: match.table_id):
            *earlier, last = series
            totals: dict[int, int] = {}
            for match in (*earlier, last):
                found = seats.filter(match=match).values_list("pk", "number", "score__points")
                for pk, number, points in list(found):
                    total = totals[number] = totals.get(number, 0) + (points or 0)
                    kept = 0 if last.ended else total
                    seats.filter(pk=pk).update(total=total, kept=kept)
            matches.filter(pk__in=[match.pk for match in earlier]).update(plays_on=True)


class Migration(migrations.Migration):
    dependencies = [("play", "0001_initial")]

    operations = [
        migrations.AddField("match", "plays_on", models.BooleanField(default=False)),
        migrations.AddField("match", "next_is_due", models.BooleanField(default=False)),
        migrations.AddIndex(
            "match",
            models.Index(
                models.F("id"), condition=models.Q(next_is_due=True), name="next_match_due"
            ),
        ),
        migrations.AddField("seat", "total", models.PositiveIntegerField(null=True)),
        migrations.AddField("seat", "kept", models.PositiveIntegerField(default=0)),
        migrations.AlterField("score", "place", models.PositiveSmallIntegerField(null=True)),
        migrations.RunPython(rescore),
        migrations.RunPython(add_totals),
    ]
