"""The tries behind a summary's figures."""

from collections.abc import Iterable, Sequence

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from classroom.play.models import Evidence
from classroom.reports.moves.views import TRIES_A_PAGE
from classroom.roster.models import Student
from games.kinds.books import MISTAKES, SKILLS


def list_tries(
    request: HttpRequest, pupils: Sequence[Student], tries: Iterable[Evidence], back_url: str
) -> HttpResponse:
    """For the view at a summary's `tries_url`, with what `sum_up` was given."""
    query = request.GET
    by_id = {pupil.pk: pupil for pupil in pupils}
    kept = [row for row in tries if row.student_id in by_id and _is_asked_for(row, query)]
    kept.sort(key=lambda row: row.made)
    for row in kept:
        row.student = by_id[row.student_id]
    student = next((one for one in pupils if str(one.pk) == query.get("pupil")), None)
    context = {
        "page": Paginator(kept[::-1], TRIES_A_PAGE).get_page(query.get("page")),
        "back_url": back_url,
        "student": student,
        "with_names": student is None,
        "skill": SKILLS.get(query.get("skill", "")),
        "mistake": MISTAKES.get(query.get("mistake", "")),
    }
    return render(request, "reports/summary/tries.html", context)


def _is_asked_for(row: Evidence, query: QueryDict) -> bool:
    has = {
        "pupil": [str(row.student_id)],
        "skill": row.skills.split(),
        "mistake": row.mistakes,
        "fits": ["shared" if row.other_mistakes else "alone"],
        "outcome": ["right" if row.right else "wrong"],
    }
    return all(query[name] in values for name, values in has.items() if query.get(name))
