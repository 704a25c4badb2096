from django.db import models


class Kind(models.TextChoices):
    """Each with its subject and value. Ids are no subjects, since a restore gives them out anew."""

    # The seed of the pupil's last code.
    ERASED_PUPIL = "erased pupil"
    # The old seed, and the new one.
    REPLACED_CODE = "replaced code"
    # The seed of the pupil's code, and the keys of their classes since they left one.
    MOVED_PUPIL = "moved pupil"
    # The class's key.
    ERASED_CLASS = "erased class"
    # The class's key, and the keys of its teachers since one was taken off it.
    TEACHERS = "teachers"
    # The teacher's key, and the `Account`, or null if it is deleted.
    ACCOUNT = "account"
    # The teacher's key, and that of the colleague who last took over their decks.
    SUCCESSOR = "successor"
    # The key of the link to a school account.
    UNLINKED = "unlinked"
    # The school's key, and a digest of the secret key that gave every pupil a new code.
    NEW_KEY = "new key"
    # When it was seen, and the `Baseline`.
    BASELINE = "baseline"


class Revocation(models.Model):
    """The latest of one kind about one subject. None holds a pupil's or a class's name."""

    school = models.CharField(max_length=64)
    kind = models.CharField(max_length=20)
    subject = models.CharField(max_length=100)
    value_json = models.TextField()
    # Of two copies of a row, the one with the higher version wins.
    version = models.PositiveBigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "subject"], name="one_revocation")]

    def __str__(self) -> str:
        return self.kind
