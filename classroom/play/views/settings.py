"""Choosing the game, its rules and its deck: for a class, or for one table."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.accounts.views import next_page
from classroom.play import presets, tables
from classroom.play.access import lesson_taught_by, table_in
from classroom.play.control_forms import PresetForm
from classroom.play.forms import LessonForm, SetupForm
from classroom.play.models import Lesson, SavedPreset
from classroom.roster.access import class_taught_by
from classroom.ui.tags import say
from games.messages import Refusal


@teacher_required
def new_lesson(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    if school_class.archived:
        return redirect("roster:settings", school_class.pk)
    last = school_class.lessons.first()
    saved = list(teacher.presets.select_related("setup"))
    chosen = next((one for one in saved if str(one.pk) == request.GET.get("saved")), None)
    form = _lesson_form(request, teacher, chosen or last)
    naming = PresetForm(teacher, request.POST or None)
    if form.is_valid() and naming.is_valid():
        settings = form.setup(), form.cleaned_data["table_size"], form.cleaned_data["grouping"]
        if name := naming.cleaned_data["preset_name"]:
            preset_id = presets.save(teacher, name, *settings)
            if "keep" in request.POST:
                messages.success(request, _("The preset is saved."))
                return redirect(f"{request.path}?saved={preset_id}")
        lesson = tables.apply_settings(school_class, *settings, at_once="now" in request.POST)
        return redirect("play:lesson", lesson.pk)
    context = {
        "school_class": school_class,
        "form": form,
        "naming": naming,
        "saved": saved,
        "chosen": chosen,
        "open_lesson": last if last and not last.ended else None,
    }
    return render(request, "play/new_lesson.html", context)


@teacher_required
def table_settings(
    request: HttpRequest, teacher: Teacher, lesson_id: int, number: int
) -> HttpResponse:
    lesson = lesson_taught_by(teacher, lesson_id)
    plan = table_in(lesson, number)
    query = request.GET.copy()
    query["game"] = lesson.setup.game_id
    form = SetupForm(teacher, query, request.POST or None, plan.setup)
    as_class = "as_class" in request.POST
    if not (as_class or form.is_valid()):
        return render(request, "play/table_settings.html", {"plan": plan, "form": form})
    tables.set_own_setup(plan, None if as_class else form.setup())
    if "now" in request.POST:
        try:
            tables.deal(plan)
        except Refusal as refusal:
            messages.error(request, say(refusal.message))
    return redirect("play:lesson", lesson.pk)


@require_POST
@teacher_required
def delete_preset(request: HttpRequest, teacher: Teacher, preset_id: int) -> HttpResponse:
    get_object_or_404(teacher.presets, pk=preset_id).delete()
    messages.success(request, _("The preset is deleted."))
    return redirect(next_page(request))


def _lesson_form(
    request: HttpRequest, teacher: Teacher, start: Lesson | SavedPreset | None
) -> LessonForm:
    form = LessonForm(teacher, request.GET, request.POST or None, start.setup if start else None)
    if start:
        form.initial["grouping"] = start.grouping
        if start.setup.game is form.game:
            form.initial["table_size"] = start.table_size
    return form
