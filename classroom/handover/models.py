from django.conf import settings
from django.db import models


class Handover(models.Model):
    """An offer. Without a giver, it tells the receiver of what the operator has handed over."""

    giver = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    receiver = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # Only those that the giver still teaches count.
    class_ids = models.JSONField(default=list)
    # All of them, and the presets.
    with_decks = models.BooleanField(default=False)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"handover to teacher {self.receiver_id}"
