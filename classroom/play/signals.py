"""How `play` tells the live tables of a change, without importing them."""

from collections.abc import Iterable

from django.db import transaction
from django.dispatch import Signal

# Has `match_ids`. It is sent after the commit, in the thread that made the change.
matches_changed = Signal()


def announce_change(match_ids: Iterable[int]) -> None:
    """The logs or the conditions of these matches have changed."""
    changed = list(match_ids)
    transaction.on_commit(lambda: matches_changed.send(None, match_ids=changed))
