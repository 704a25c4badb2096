from contextlib import suppress

from django.contrib import auth, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classroom.accounts.access import teacher_required
from classroom.accounts.forms import OwnPasswordForm
from classroom.accounts.models import Teacher
from classroom.accounts.transport import asks_for_a_password
from classroom.db import write_ahead_log
from classroom.privacy import erasing, inventory, pupil_archive, retention, teachers
from classroom.privacy.forms import ErasureForm, RetentionForm
from classroom.privacy.periods import BACKUP_DAYS
from classroom.roster.access import class_taught_by, home_class_of, pupil_taught_by
from classroom.roster.names import in_name_order
from games.messages import Refusal


def notice(request: HttpRequest) -> HttpResponse:
    context = {
        "frame": "accounts/teacher_page.html" if request.user.is_authenticated else "ui/page.html",
        "of_pupils": inventory.OF_PUPILS,
        "of_others": inventory.OF_OTHERS,
        "months": retention.months(),
        "backup_days": BACKUP_DAYS,
        "is_encrypted": request.is_secure(),
    }
    return render(request, "privacy/notice.html", context)


@teacher_required
def period(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    """A period is first shown with what it would delete, and only a POST sets it."""
    chooser, is_sent = retention.chooser(), request.method == "POST"
    if is_sent and teacher != chooser:
        raise PermissionDenied
    months = retention.months()
    form = RetentionForm(request.POST or request.GET or None, initial={"months": months})
    context = {"form": form, "months": months, "chooser": chooser}
    if teacher == chooser and form.is_valid():
        asked = form.cleaned_data["months"]
        if is_sent:
            retention.choose(asked)
            messages.success(request, _("The retention period is saved."))
            return redirect("privacy:period")
        context |= {"asked": asked, "expired": retention.expired_after(asked)}
    return render(request, "privacy/period.html", context)


@teacher_required
def export_pupil(request: HttpRequest, teacher: Teacher, student_id: int) -> HttpResponse:
    return pupil_archive.download(pupil_taught_by(teacher, student_id))


@teacher_required
def erase_pupil(request: HttpRequest, teacher: Teacher, student_id: int) -> HttpResponse:
    pupil = pupil_taught_by(teacher, student_id)
    form = ErasureForm(pupil.name, request.POST or None)
    if form.is_valid():
        home = home_class_of(pupil, teacher)
        erasing.erase_pupil(pupil)
        messages.success(request, _("The pupil is erased."))
        return redirect("roster:class", home.pk)
    context = {
        "student": pupil,
        "form": form,
        "has_other_teachers": pupil.classes.exclude(teachers=teacher).exists(),
        "backup_days": BACKUP_DAYS,
    }
    return render(request, "privacy/erase_pupil.html", context)


@teacher_required
def erase_class(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    form = ErasureForm(school_class.name, request.POST or None)
    if form.is_valid():
        erasing.erase_class(school_class)
        messages.success(request, _("The class is erased."))
        return redirect("roster:classes")
    going = erasing.pupils_only_in(school_class)
    context = {
        "school_class": school_class,
        "form": form,
        "going": in_name_order(going),
        "staying": in_name_order(school_class.students.exclude(pk__in=going)),
        "backup_days": BACKUP_DAYS,
    }
    return render(request, "privacy/erase_class.html", context)


@teacher_required
@asks_for_a_password
def remove_account(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = OwnPasswordForm(teacher, request.POST or None)
    if form.is_valid():
        # The page below says why not.
        with suppress(Refusal):
            teachers.remove(teacher)
            write_ahead_log.empty()
            auth.logout(request)
            messages.success(request, _("Your account is removed."))
            return redirect("accounts:sign_in")
    unshared = teacher.decks.filter(shared_with=None).order_by("title")
    context = {
        "form": form,
        "obstacle": teachers.obstacle(teacher),
        "own_classes": teachers.classes_only_with(teacher).order_by("archived", "name"),
        "next_in_line": teachers.others_than(teacher).first(),
        "is_chooser": retention.chooser() == teacher,
        "going": [*unshared.values_list("title", flat=True), *teacher.presets.all()],
        "backup_days": BACKUP_DAYS,
    }
    return render(request, "privacy/remove_account.html", context)
