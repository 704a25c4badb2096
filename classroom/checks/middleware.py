from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from classroom.roster.access import pupil_in

# Their pages have hints, worked steps or answers.
CLOSED_APPS = ("practice", "assignments", "reports")
CLOSED_VIEWS = ("play:own_maths",)


class DuringACheckMiddleware(MiddlewareMixin):
    """Sends a pupil who has a check open back to it. `play/conditions.py` closes other tables."""

    def process_view(self, request: HttpRequest, *_view: object) -> HttpResponse | None:
        route = request.resolver_match
        is_closed = route and (route.namespace in CLOSED_APPS or route.view_name in CLOSED_VIEWS)
        if is_closed and (pupil := pupil_in(request)):
            for match_id in pupil.sittings.filter(match__ended=None).values_list(
                "match", flat=True
            ):
                return redirect("play:table", match_id)
        return None
