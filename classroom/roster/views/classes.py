from urllib.parse import urlsplit

from django.contrib import messages
from django.db.models import Count, prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.network import addresses
from classroom.roster.access import class_taught_by
from classroom.roster.forms import ClassNameForm
from classroom.roster.locks import locked_post
from classroom.roster.names import in_name_order, sort_key
from classroom.roster.views.invitations import links_to


@teacher_required
def classes(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    taught = teacher.classes.annotate(size=Count("students"))
    in_order = sorted(taught, key=lambda school_class: sort_key(school_class.name))
    if not in_order:
        return redirect("roster:new_class")
    active = [each for each in in_order if not each.archived]
    # For the buttons that start a lesson.
    prefetch_related_objects(active, "lessons")
    context = {
        "classes": active,
        "archived": [each for each in in_order if each.archived],
    }
    return render(request, "roster/classes.html", context)


@teacher_required
def pupils(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    context = {
        "school_class": school_class,
        "tab": "pupils",
        "pupils": in_name_order(school_class.students.all()),
        "former": in_name_order(school_class.former_students.all()),
    }
    return render(request, "roster/pupils.html", context)


@teacher_required
def cards(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    """All the class's login cards, or those that `?pupil=` names."""
    school_class = class_taught_by(teacher, class_id)
    everyone = in_name_order(school_class.students.all())
    wanted = request.GET.getlist("pupil")
    chosen = [pupil for pupil in everyone if str(pupil.pk) in wanted] or everyone
    address = addresses.for_pupils_of(request)
    context = {
        "school_class": school_class,
        "tab": "cards",
        "pupils": chosen,
        "is_everyone": chosen == everyone,
        "address": address,
        "address_to_type": address.removeprefix("http://"),
        "address_may_change": (urlsplit(address).hostname or "").replace(".", "").isdigit(),
        "is_unreachable": addresses.is_private_to_this_machine(address),
    }
    return render(request, "roster/cards.html", context)


@teacher_required
@locked_post
def settings(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    form = ClassNameForm(teacher, request.POST or None, school_class)
    if form.is_valid():
        school_class.name = form.cleaned_data["name"]
        school_class.save(update_fields=["name"])
        messages.success(request, _("The class has its new name."))
        return redirect("roster:settings", class_id)
    context = {
        "school_class": school_class,
        "tab": "settings",
        "form": form,
        "teachers": school_class.teachers.order_by("username"),
        "links": links_to(request, teacher, school_class),
    }
    return render(request, "roster/settings.html", context)


@require_POST
@teacher_required
@locked_post
def archive(request: HttpRequest, teacher: Teacher, class_id: int, archived: bool) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    school_class.archived = archived
    school_class.save(update_fields=["archived"])
    if archived:
        messages.success(request, _("The class is archived. You can bring it back below."))
    else:
        messages.success(request, _("The class is back, and its pupils can log in."))
    return redirect("roster:classes")
