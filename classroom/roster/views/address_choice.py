"""A teacher chooses which of this machine's addresses pupils are shown."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.network import addresses, served


@teacher_required
def address_choice(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    present = addresses.own()
    back = request.GET.get("next", "")
    if not (back.startswith("/") and url_has_allowed_host_and_scheme(back, None)):
        back = settings.LOGIN_REDIRECT_URL
    if request.method == "POST":
        choices = {"": None, **{one.host: one for one in present}}
        if (host := request.POST.get("host", "")) in choices:
            served.update(settings.DATA, chosen=choices[host])
            return redirect(back)
        messages.error(request, _("This computer no longer has that address. Choose another."))
    last = served.read(settings.DATA)
    context = {
        "address": addresses.for_pupils_of(request),
        "present": present,
        "chosen": addresses.find(last.chosen, present),
        "reached": addresses.find(last.reached, present),
    }
    return render(request, "ui/address_choice.html", context)
