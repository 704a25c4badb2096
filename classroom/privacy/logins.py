"""A pupil's logins. A session names its pupil only inside its encoded data."""

from collections.abc import Iterable

from django.contrib.sessions.models import Session

from classroom.roster.models import Student


def sessions_of(pupils: Iterable[Student]) -> list[Session]:
    digests = {pupil.code_digest for pupil in pupils}
    return [
        session
        for session in Session.objects.all()
        if session.get_decoded().get("pupil", {}).get("digest") in digests
    ]
