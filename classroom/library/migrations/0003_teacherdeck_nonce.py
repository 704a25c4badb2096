import uuid

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("library", "0002_respell_stored_maths")]

    operations = [
        # Decks that exist share one value, and are told apart by their ids.
        migrations.AddField(
            model_name="teacherdeck",
            name="nonce",
            field=models.UUIDField(default=uuid.uuid4, editable=False),
        ),
    ]
