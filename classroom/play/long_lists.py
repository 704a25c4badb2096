"""For `__in` with a whole school in it. The ORM would look at each value in turn."""

from collections.abc import Collection

from django.db.models.expressions import RawSQL

from classroom.db.raw_sql import marks


def among(values: Collection[int] | Collection[str]) -> RawSQL:
    return RawSQL(marks(values), list(values))  # noqa: S611 - no text in it
