"""Django for a command that does not serve."""

import os
from pathlib import Path

import django
from django.apps import apps


def set_up_django(scratch: Path) -> None:
    """On a folder that is thrown away, since the settings would put a new key in the real one."""
    if not apps.ready:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="classroom.site.settings", KORTLEK_DATA=str(scratch)
        )
        django.setup()
