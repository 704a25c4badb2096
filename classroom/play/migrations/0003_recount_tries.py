from django.db import migrations


class Migration(migrations.Migration):
    """Databases have this name on record. The recount is `play/log/recounting.py`."""

    dependencies = [("play", "0002_series")]
