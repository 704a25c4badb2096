"""The ways in which a sign-in fails. Each has a page in `sso/failed.html`."""

import logging

logger = logging.getLogger(__name__)


class Failure(Exception):
    kind: str
    status = 400


class Expired(Failure):
    kind = "expired"


class Cancelled(Failure):
    kind = "cancelled"


class ProviderFailure(Failure):
    """The operator may have to act. The reason is logged, so it quotes nothing that was sent."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason

    def log(self) -> None:
        logger.error(f"Sign-in with the school's account failed: {self.reason}.")


class Unreachable(ProviderFailure):
    kind = "unreachable"
    status = 424


class Untrusted(ProviderFailure):
    kind = "untrusted"


class NotAskedAgain(ProviderFailure):
    kind = "not asked again"

    def __init__(self, logout_url: str | None) -> None:
        super().__init__("the provider reused an earlier login")
        self.logout_url = logout_url
