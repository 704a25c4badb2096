from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from classroom.accounts import password_links
from classroom.accounts.models import Teacher
from classroom.network import addresses, served


class Command(BaseCommand):
    help = "Print a link with which a teacher chooses a new password."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")
        port = served.read(settings.DATA).port
        parser.add_argument("--port", type=int, default=port, help="default: as last served")

    def handle(self, *args: Any, username: str, port: int, **options: Any) -> None:
        try:
            teachers = {teacher.username: teacher for teacher in Teacher.objects.all()}
        except DatabaseError:
            teachers = {}
        if not teachers:
            advice = "Set KORTLEK_DATA to the server's folder. After an upgrade, start it first."
            raise CommandError(f"{settings.DATA} holds no teachers. {advice}", returncode=2)
        teacher = teachers.get(Teacher.normalize_username(username))
        if teacher is None:
            known = ", ".join(sorted(teachers))
            raise CommandError(f"no teacher is called {username}. Try: {known}", returncode=2)
        self.stdout.write(self.link_for(teacher, port))

    def link_for(self, teacher: Teacher, port: int) -> str:
        return addresses.on_this_machine(port) + password_links.path_for(teacher)
