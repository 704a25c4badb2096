import uuid

import msgspec
from django.conf import settings
from django.db import models
from django.utils import timezone
from msgspec.structs import replace

from classroom.library.listing import Listing
from games.cards.deck import LONGEST_TEXT, Deck


class TeacherDeck(models.Model):
    """A teacher's deck, finished or not. No lesson points here: each has its own copy."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="decks")
    shared_with = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="shared_decks")
    # Copied from the deck, so that a list need not read it.
    title = models.CharField(max_length=LONGEST_TEXT)
    listing_json = models.TextField(default="{}")
    deck_json = models.TextField()
    # As it was before the last edit. Empty when there is nothing to undo.
    previous_json = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=1)
    # The browser's ids for the latest edits, so that sending one twice does no harm.
    tokens = models.JSONField(default=list)
    # False until a check of the cards as they now are has found nothing that blocks.
    playable = models.BooleanField(default=False)
    # Ids are used again after a restore and in another school, so browsers know a deck by this too.
    nonce = models.UUIDField(default=uuid.uuid4, editable=False)
    # What pastes have left out or pointed out: see pasting.py.
    paste_notes = models.JSONField(default=list)
    edited = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title

    @property
    def deck(self) -> Deck:
        return replace(msgspec.json.decode(self.deck_json, type=Deck), id=str(self.pk))

    @property
    def listing(self) -> Listing:
        return msgspec.json.decode(self.listing_json, type=Listing)
