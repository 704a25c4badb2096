"""The mistakes that can be made on each card of a check. They take seconds to work out."""

from contextlib import suppress

import msgspec

from classroom import jobs
from classroom.checks.models import Check
from games.check.comparing import chances_on

Chances = dict[str, list[str]]


def chances_in(check: Check) -> Chances:
    """Raises `jobs.Busy` only where they are yet to be stored."""
    if check.chances_json:
        return msgspec.json.decode(check.chances_json, type=Chances)
    assert check.setup.heading
    texts = {text for pattern in check.patterns for text in pattern.texts}
    return jobs.run(chances_on, texts, check.setup.heading.kind)


def store_missing() -> None:
    """Ahead of the comparison, so that neither it nor the check's start waits."""
    with suppress(jobs.Busy):
        for check in Check.objects.filter(chances_json="").select_related("setup").order_by("-pk"):
            found = msgspec.json.encode(chances_in(check)).decode()
            Check.objects.filter(pk=check.pk).update(chances_json=found)
