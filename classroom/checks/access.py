"""Who may reach a check. What belongs to others is not found."""

from django.shortcuts import get_object_or_404

from classroom.accounts.models import Teacher
from classroom.checks.models import Check


def check_given_by(teacher: Teacher, check_id: int) -> Check:
    checks = Check.objects.select_related("school_class", "setup")
    return get_object_or_404(checks, pk=check_id, school_class__teachers=teacher)
