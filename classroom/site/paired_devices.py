"""What a paired device may reach: the day's lessons. A view that is not listed is closed to it."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.deprecation import MiddlewareMixin

from classroom.accounts.models import Teacher
from classroom.play.access import is_todays_lesson, is_todays_seat

OPEN = frozenset(
    """
    health accessibility too_old privacy:notice
    roster:log_in roster:scan roster:log_out roster:language roster:lift_pause roster:still_in
    accounts:sign_in accounts:sign_out accounts:pair accounts:today
    play:new_lesson play:repeat play:lesson play:results play:end_lesson play:pause play:resume
    play:make_tables play:arrange play:regroup play:end_tables play:end_later play:add_time
    play:play_on play:teams play:divide play:join play:discuss play:standings play:watch
    play:table_menu play:deal play:end_table play:practise play:table_settings
    play:pupil_menu play:move_pupil play:send_away play:stand_in play:give_back play:fit_pupil
    play:keep_apart play:next_table play:next_in_series
    joining:join joining:panel joining:open joining:close joining:let_in joining:choose
    joining:refuse joining:undo reports:lesson_tries reports:moves reports:replay
    checks:menu checks:new checks:check checks:progress checks:give checks:close
    """.split()  # noqa: SIM905 - one name to a line would fill a screen
)
# It makes a lesson today from an older one.
OPEN_FOR_ANY_DAY = ("play:repeat",)
# Where other pages lead back to.
SHOWN_AS_TODAY = ("roster:classes", "play:lessons", "checks:list")


class PairedDeviceMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: object, args: object, route: dict[str, Any]
    ) -> HttpResponse | None:
        teacher = request.user
        if not (isinstance(teacher, Teacher) and teacher.is_paired and request.resolver_match):
            return None
        name = request.resolver_match.view_name
        if name in SHOWN_AS_TODAY:
            return redirect("accounts:today")
        if name in OPEN_FOR_ANY_DAY or (name in OPEN and _is_of_today(teacher, route)):
            return None
        return render(request, "accounts/needs_the_laptop.html", status=403)


def _is_of_today(teacher: Teacher, route: dict[str, Any]) -> bool:
    if "lesson_id" in route:
        return is_todays_lesson(teacher, route["lesson_id"])
    return "seat_id" not in route or is_todays_seat(teacher, route["seat_id"])
