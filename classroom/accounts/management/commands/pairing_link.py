from classroom.accounts import pairing
from classroom.accounts.management.commands import password_link
from classroom.accounts.models import Teacher
from classroom.network import addresses


class Command(password_link.Command):
    help = "Print a link that lets a device run a teacher's lessons today."

    def link_for(self, teacher: Teacher, port: int) -> str:
        return addresses.for_pupils(port)[0] + pairing.new_path(teacher)
