"""The way back in after a forgotten password.

Only someone at the server's terminal can make a link, so no teacher can take over another's
account. Django's token dies when the password changes, at the next sign-in, and with age.
"""

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse

from classroom.accounts.models import Teacher


def path_for(teacher: Teacher) -> str:
    token = default_token_generator.make_token(teacher)
    return reverse("accounts:new_password", args=[teacher.pk, token])


def teacher_let_in_by(teacher_id: int, token: str) -> Teacher | None:
    teacher = Teacher.objects.filter(pk=teacher_id).first()
    return teacher if default_token_generator.check_token(teacher, token) else None
