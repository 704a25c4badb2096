#!/usr/bin/env python
import os
import sys
from pathlib import Path

from django.core.management import execute_from_command_line

from games.messages import Refusal

if __name__ == "__main__":
    os.environ.setdefault("KORTLEK_DATA", str(Path(__file__).resolve().parent / "kortlek-data"))
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.site.settings")
    try:
        execute_from_command_line(sys.argv)
    except Refusal as refusal:
        print(f"manage.py: {refusal}", file=sys.stderr)
        sys.exit(2)
