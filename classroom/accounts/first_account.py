"""The one-time link that `kortlek serve` prints until there is a teacher."""

from django.db import IntegrityError, transaction
from django.utils.crypto import constant_time_compare, salted_hmac

from classroom.accounts import secret_links
from classroom.accounts.models import Teacher


def is_awaited() -> bool:
    return not Teacher.objects.exists()


def setup_path() -> str | None:
    return secret_links.path_to("accounts:setup", token=_token()) if is_awaited() else None


def is_opened_by(token: str) -> bool:
    return constant_time_compare(token, _token()) and is_awaited()


def claim(teacher: Teacher) -> bool:
    """Save the first teacher, unless someone else was quicker."""
    teacher.is_first = True
    try:
        with transaction.atomic():
            teacher.save()
    except IntegrityError:
        return False
    return True


def _token() -> str:
    # Made from the secret key, so that a restart prints the same link.
    return salted_hmac("first account", "", algorithm="sha256").hexdigest()[:32]
