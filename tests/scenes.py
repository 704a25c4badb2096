"""Set-up that tests share."""

from contextlib import contextmanager
from random import Random

import pytest
from django.db import transaction

from classroom.play.dealing import shuffling


@contextmanager
def seeded_deals():
    """No test fails on a rare deal, and each meets cards whose algebra has been done."""
    chance = Random(0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shuffling, "DealersChance", lambda: chance)
        yield


@contextmanager
def shared_scene(django_db_blocker, make):
    """What `make` stores is there for a whole file, in a transaction around those of its tests."""
    with django_db_blocker.unblock(), transaction.atomic():
        with seeded_deals():
            scene = make()
        yield scene
        transaction.set_rollback(True)
