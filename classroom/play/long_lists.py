"""For `__in` with a whole school in it. The ORM would look at each value in turn."""

from collections.abc import Collection

from django.db.models.expressions import RawSQL


def among(values: Collection[int] | Collection[str]) -> RawSQL:
    return RawSQL(",".join(["%s"] * len(values)) or "NULL", list(values))  # noqa: S611 - no text in it
