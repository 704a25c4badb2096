"""The way back in after a forgotten password.

A link opens the account, so it is made only at the server's terminal or by the colleague whom the
teacher has chosen. It dies when the password or that choice changes, at the next sign-in, and with
age.
"""

import secrets
from typing import Any

from django.contrib.auth.tokens import PasswordResetTokenGenerator

from classroom.accounts import secret_links
from classroom.accounts.models import Teacher


class _Tokens(PasswordResetTokenGenerator):
    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        trusted = f" trusts {user.trusted_colleague_id}" if user.trusted_colleague_id else ""
        return super()._make_hash_value(user, timestamp) + trusted + str(user.link_seed)


def path_for(teacher: Teacher) -> str:
    Teacher.objects.filter(pk=teacher.pk, link_seed="").update(link_seed=secrets.token_hex(16))
    teacher.refresh_from_db(fields=["link_seed"])
    token = _Tokens().make_token(teacher)
    return secret_links.path_to("accounts:new_password", teacher.pk, token=token)


def teacher_let_in_by(teacher_id: int, token: str) -> Teacher | None:
    teacher = Teacher.objects.filter(pk=teacher_id).exclude(link_seed="").first()
    return teacher if _Tokens().check_token(teacher, token) else None
