"""What the teacher sees of joining, on the dashboard and on the projector."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils import translation

from classroom.joining import claims, limits, opening
from classroom.joining.models import Claim, Joining
from classroom.network import addresses
from classroom.play.dashboard import polls
from classroom.play.models import Lesson
from classroom.roster.names import short_names, sort_key


def panel_of(request: HttpRequest, lesson: Lesson, *, is_projector: bool) -> dict[str, Any]:
    joining = opening.still_open().filter(lesson=lesson).first()
    found = claims.at(lesson) if joining or not is_projector else []
    names = {claim.student_id: claim.student.name for claim in found}
    if found and is_projector:
        names |= short_names(lesson.school_class.students.only("name"))

    def row(claim: Claim, **facts: bool) -> dict[str, Any]:
        return {
            "id": str(claim.pk),
            "name": names[claim.student_id],
            "number": claim.number,
        } | facts

    def by_name(rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return sorted(rows, key=lambda one: sort_key(one["name"]))

    waiting = claims.waiting_among(found)
    plain = [row(one.claim) for one in waiting if not one.is_in_doubt]
    in_doubt = [
        row(one.claim, is_contested=one.is_contested, is_logged_in=one.is_logged_in)
        for one in waiting
        if one.is_in_doubt
    ]
    shown = {
        "plain": plain,
        "plain_ids": " ".join(one["id"] for one in plain),
        "in_doubt": by_name(in_doubt),
        "let_in": by_name([row(claim) for claim in found if claim.state == claims.LET_IN]),
    } | (_way_in(request, joining) if joining else {})
    seen = polls.digest(shown, translation.get_language())
    return shown | {"lesson": lesson, "is_projector": is_projector, "seen": seen}


def _way_in(request: HttpRequest, joining: Joining) -> dict[str, Any]:
    code = joining.long_code if limits.are_short_codes_stopped() else joining.code
    address = addresses.for_pupils_of(request) + reverse("joining:join")
    return {
        "code": f"{code[:3]} {code[3:6]} {code[6:]}".strip(),
        "address": address.removeprefix("http://").rstrip("/"),
        # A browser never sends what follows "#".
        "link": f"{address}#{joining.long_code}",
        "closes": joining.closes,
    }
