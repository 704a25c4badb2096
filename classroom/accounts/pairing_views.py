"""The laptop's page that shows a pairing code, and the tablet's pages."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts import pairing, signing_in
from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.network import addresses


@teacher_required
def devices(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    """The code is made by a press, since the page may be opened in sight of the class."""
    link = None
    if request.method == "POST":
        link = addresses.for_pupils_of(request) + pairing.new_path(teacher)
    context = {
        "link": link,
        "is_out_of_reach": link and addresses.is_private_to_this_machine(link),
        "devices": pairing.devices_of(teacher),
        "minutes": pairing.LINK_MINUTES,
    }
    if "HX-Request" not in request.headers:
        return render(request, "accounts/devices.html", context)
    # The page that shows a code asks whether it still works.
    if teacher.paired_devices.filter(paired=None, ends__gt=timezone.now()).exists():
        return HttpResponse(status=204)
    return redirect("accounts:devices")


@require_POST
@teacher_required
def unpair(request: HttpRequest, teacher: Teacher, device_id: int) -> HttpResponse:
    get_object_or_404(teacher.paired_devices, pk=device_id).delete()
    messages.success(request, _("The device is signed out."))
    return redirect("accounts:devices")


def pair(request: HttpRequest) -> HttpResponse:
    """Only a press uses the secret up, so a camera app's preview does not."""
    if request.method != "POST":
        return render(request, "accounts/pair.html")
    if device := pairing.redeem(request.POST.get("secret", "")):
        return signing_in.pair(request, device)
    if isinstance(request.user, Teacher) and request.user.is_paired:
        return redirect("accounts:today")
    return render(request, "accounts/pair.html", {"is_refused": True})


@teacher_required
def today(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    """A paired device's first page."""
    classes = teacher.classes.filter(archived=False).order_by("name")
    ended = classes.filter(lessons__ended__gte=pairing.start_of_day(teacher))
    lessons = ended.order_by("-lessons__ended").values_list("lessons", "name", "lessons__started")
    return render(request, "accounts/today.html", {"classes": classes, "lessons": lessons})
