"""How `play` speaks to the live tables, without importing them."""

from collections.abc import Iterable

from django.db import transaction
from django.dispatch import Signal

# Has `match_ids`. It is sent after the commit, in the thread that made the change.
matches_changed = Signal()
# Its receiver returns True if moves cannot be stored just now.
storage_checked = Signal()


def announce_change(match_ids: Iterable[int]) -> None:
    """The logs or the conditions of these matches have changed."""
    changed = list(match_ids)
    transaction.on_commit(lambda: matches_changed.send(None, match_ids=changed))


def is_failing_to_store() -> bool:
    return any(is_failing for _receiver, is_failing in storage_checked.send(None))
