import time
from typing import Any

import django.db.models.deletion
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations, models


def mark_as_shared(apps: Any, editor: Any) -> None:
    """Nobody has said of these logins that the device is their own."""
    store, now = SessionStore(), time.time()
    times = {"began": now, "heard": now, "used": now}
    sessions = apps.get_model("sessions", "Session").objects.using(editor.connection.alias)
    for key, stored in list(sessions.values_list("pk", "session_data")):
        data = store.decode(stored)
        if "pupil" in data or "_auth_user_id" in data:
            sessions.filter(pk=key).update(session_data=store.encode(data | {"shared": times}))


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0004_link_seed"),
        ("sessions", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="PairedDevice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("secret_digest", models.CharField(max_length=64, unique=True)),
                ("password_digest", models.CharField(max_length=64)),
                ("paired", models.DateTimeField(null=True)),
                ("ends", models.DateTimeField()),
                (
                    "teacher",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="paired_devices",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.RunPython(mark_as_shared, migrations.RunPython.noop),
    ]
