"""The way back in after a forgotten password.

A link opens the account, so it is made only at the server's terminal or by the colleague whom the
teacher has chosen. It expires when the password or that choice changes, at the next sign-in, and
with age.
"""

import secrets

from django.contrib.auth.tokens import PasswordResetTokenGenerator

from classroom.accounts import secret_links
from classroom.accounts.models import Teacher


def path_for(teacher: Teacher) -> str:
    Teacher.objects.filter(pk=teacher.pk, link_seed="").update(link_seed=secrets.token_hex(16))
    teacher.refresh_from_db(fields=["link_seed"])
    token = _tokens_for(teacher).make_token(teacher)
    return secret_links.path_to("accounts:new_password", teacher.pk, token=token)


def teacher_let_in_by(teacher_id: int, token: str) -> Teacher | None:
    teacher = Teacher.objects.filter(pk=teacher_id).exclude(link_seed="").first()
    return teacher if teacher and _tokens_for(teacher).check_token(teacher, token) else None


def _tokens_for(teacher: Teacher) -> PasswordResetTokenGenerator:
    tokens = PasswordResetTokenGenerator()
    tokens.key_salt = f"password link {teacher.link_seed} {teacher.trusted_colleague_id}"
    return tokens
