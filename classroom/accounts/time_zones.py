"""A teacher's own time zone, for a server that several countries share."""

from functools import cache
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher

REGIONS = (
    "Africa",
    "America",
    "Arctic",
    "Asia",
    "Atlantic",
    "Australia",
    "Europe",
    "Indian",
    "Pacific",
)


@cache
def _zones() -> list[str]:
    return sorted(zone for zone in available_timezones() if zone.partition("/")[0] in REGIONS)


def _choices() -> list[tuple[str, str]]:
    usual = gettext("As the server: %(zone)s") % {"zone": settings.TIME_ZONE}
    return [("", usual), *((zone, zone.replace("_", " ")) for zone in _zones())]


class TimeZoneForm(forms.Form):
    time_zone = forms.ChoiceField(
        label=gettext_lazy("Where you teach"),
        help_text=gettext_lazy("For the times that you and your pupils see."),
        choices=_choices,
        required=False,
        widget=forms.Select({"translate": "no"}),
    )


@teacher_required
def choose(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = TimeZoneForm(request.POST or None, initial={"time_zone": teacher.time_zone})
    if not form.is_valid():
        return render(request, "accounts/time_zone.html", {"form": form})
    teacher.time_zone = form.cleaned_data["time_zone"]
    teacher.save(update_fields=["time_zone"])
    messages.success(request, gettext("The time zone is saved."))
    return redirect("accounts:account")
