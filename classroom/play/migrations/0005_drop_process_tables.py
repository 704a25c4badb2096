from django.db import migrations

# Version 0.1.0 made these on PostgreSQL, without models, for messages between processes.
TABLES = ["kortlek_process", "kortlek_presence", "kortlek_letter"]


class Migration(migrations.Migration):
    dependencies = [("play", "0004_table_purpose")]

    operations = [
        migrations.RunSQL(f"DROP TABLE IF EXISTS {table}", migrations.RunSQL.noop)
        for table in TABLES
    ]
