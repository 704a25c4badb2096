import json

from django.apps.registry import Apps
from django.db import migrations, models


def list_decks(apps: Apps, _editor: object) -> None:
    decks = apps.get_model("library", "TeacherDeck").objects
    for pk in list(decks.values_list("pk", flat=True)):
        deck = json.loads(decks.values_list("deck_json", flat=True).get(pk=pk))
        listing = {
            "positive_letters": deck.get("positive_letters", False),
            "samples": [
                value["forms"][0]["text"] if value["forms"] else value["simplest"]
                for value in deck["values"][::5][:3]
            ],
        }
        listing |= {key: deck[key] for key in ("kind_id", "years", "area") if key in deck}
        decks.filter(pk=pk).update(listing_json=json.dumps(listing))


class Migration(migrations.Migration):
    dependencies = [("library", "0004_teacherdeck_paste_notes")]

    operations = [
        migrations.AddField(
            model_name="teacherdeck", name="listing_json", field=models.TextField(default="{}")
        ),
        migrations.RunPython(list_decks, migrations.RunPython.noop),
    ]
