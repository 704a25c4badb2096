"""What each game's moves and events are made from. Their JSON is named by the class."""

from typing import ClassVar

from msgspec import Struct


class SentMove(Struct, frozen=True, forbid_unknown_fields=True, tag_field="do", tag=str.lower):
    """`Play(card=3)` is sent as `{"do": "play", "card": 3}`."""


class StoredEvent(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="is", tag=str.lower):
    """Old logs must read, so a name or a field stays, and a new field has a default."""

    is_replayed: ClassVar[bool] = True
    """False for one that leaves nothing to see, such as closing the feedback."""
