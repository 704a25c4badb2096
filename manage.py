#!/usr/bin/env python
import os
import sys

from django.core.management import execute_from_command_line

from classroom.storage import choice, data_folder, disk, secret_key
from games.messages import Refusal

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.site.settings")
    try:
        folder = data_folder.chosen()
        with disk.refusing(f"cannot use {choice.shown(folder)}"):
            secret_key.check(folder)
        execute_from_command_line(sys.argv)
    except Refusal as refusal:
        print(f"manage.py: {refusal}", file=sys.stderr)
        sys.exit(2)
