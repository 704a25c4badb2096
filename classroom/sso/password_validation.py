"""Django tells its password validators of each new password, and has no signal for it."""

from classroom.accounts.models import Teacher
from classroom.sso.models import Link


class UnlinkAtNewPassword:
    """Whoever knew the old password may have linked an account of their own with it."""

    def validate(self, password: str, user: Teacher | None = None) -> None:
        pass

    def get_help_text(self) -> str:
        return ""

    def password_changed(self, password: str, user: Teacher) -> None:
        Link.objects.filter(teacher=user).delete()
