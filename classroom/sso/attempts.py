"""What a browser's session holds between leaving for the provider and being let in."""

import secrets
import time
from dataclasses import asdict, dataclass, field
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.base import SessionBase
from django.utils.crypto import constant_time_compare

from classroom.sso.failures import Expired

MINUTES = 10
ATTEMPT = "sso attempt"
UNLINKED = "sso unlinked"
UNCONFIRMED = "sso unconfirmed"


def _secret() -> str:
    return secrets.token_urlsafe(32)


@dataclass(frozen=True)
class Attempt:
    # Set when the attempt began at the teachers' sign-in.
    next_page: str | None = None
    # Set when a teacher has given their password in order to link an account.
    linking_teacher: int | None = None
    is_own_device: bool = False
    state: str = field(default_factory=_secret)
    nonce: str = field(default_factory=_secret)
    verifier: str = field(default_factory=_secret)
    started: float = field(default_factory=time.time)


def keep(session: SessionBase, attempt: Attempt) -> None:
    session.pop(UNLINKED, None)
    drop_unconfirmed(session)
    _store(session, ATTEMPT, asdict(attempt))


def take(session: SessionBase, state: str) -> Attempt:
    """Once, and only in the browser that began it. Raises `Expired`."""
    attempt = Attempt(**_stored(session, ATTEMPT))
    if not constant_time_compare(attempt.state, state):
        raise Expired
    del session[ATTEMPT]
    return attempt


def keep_unlinked(session: SessionBase, account_digest: str) -> None:
    """Remember who has signed in at the provider, while they type their code."""
    _store(session, UNLINKED, account_digest)


def unlinked_in(session: SessionBase) -> str:
    """Raises `Expired`."""
    return str(_stored(session, UNLINKED))


def keep_unconfirmed(session: SessionBase, teacher_id: int, account_digest: str) -> None:
    """Remember who has signed in at the provider, while the teacher types their password."""
    _store(session, UNCONFIRMED, [teacher_id, account_digest])


def unconfirmed_in(session: SessionBase, teacher_id: int) -> str:
    """Raises `Expired`."""
    kept_for, account_digest = _stored(session, UNCONFIRMED)
    if kept_for != teacher_id:
        raise Expired
    return str(account_digest)


def drop_unconfirmed(session: SessionBase) -> None:
    session.pop(UNCONFIRMED, None)


def _store(session: SessionBase, key: str, value: object) -> None:
    session[key] = {"value": value, "until": time.time() + MINUTES * 60}
    if SESSION_KEY not in session and "pupil" not in session:
        session.set_expiry(MINUTES * 60)


def _stored(session: SessionBase, key: str) -> Any:
    stored = session.get(key)
    if stored is None or stored["until"] < time.time():
        raise Expired
    return stored["value"]
