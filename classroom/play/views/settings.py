"""Choosing the game, its rules and its deck: for a class, or for one table."""

from contextlib import suppress

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.accounts.views import next_page
from classroom.play import lessons, tables
from classroom.play.access import lesson_taught_by
from classroom.play.locks import lock_class
from classroom.play.models import Lesson, TablePlan
from classroom.play.setups.forms import LessonForm, PresetForm, TableForm
from classroom.play.setups.lesson_state import LessonState
from classroom.roster.access import class_taught_by
from classroom.roster.locks import locked_post
from classroom.roster.models import SchoolClass
from classroom.ui.languages import say
from games.messages import Refusal


class _ChangedMeanwhile(Exception):
    """The lesson was changed between the reading of the form and its saving."""


@teacher_required
def new_lesson(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    # Reading decks and dealing are too slow for a lock, so the loser of a race reads again.
    while True:
        with suppress(_ChangedMeanwhile):
            return _lesson_settings(request, teacher, class_taught_by(teacher, class_id))


def _lesson_settings(
    request: HttpRequest, teacher: Teacher, school_class: SchoolClass
) -> HttpResponse:
    if school_class.archived:
        return redirect("roster:settings", school_class.pk)
    all_lessons = school_class.lessons.select_related("setup")
    lesson = all_lessons.filter(ended=None).first()
    state = LessonState.of(lesson)
    saved = list(teacher.presets.select_related("setup"))
    chosen = next((one for one in saved if str(one.pk) == request.GET.get("saved")), None)
    start = chosen or lesson or all_lessons.first()
    form = LessonForm(teacher, request.GET, request.POST or None, start, lesson, school_class)
    naming = PresetForm(request.POST or None)
    seen = LessonState.read(request.POST.get("seen", "")) or state
    conflict = state.conflict_with(seen, form.game.id)

    if form.is_valid() and naming.is_valid():
        is_only_kept, is_done = "keep" in request.POST, _is_done(form, lesson, state, seen)
        if is_only_kept or is_done or not conflict:
            preset_id = naming.save(teacher, form)
            if preset_id and is_only_kept:
                messages.success(request, _("The preset is saved."))
                return redirect(f"{request.path}?saved={preset_id}")
            if not naming.errors:
                if not is_done:
                    _apply(request, school_class, form, state)
                return _to_lesson_of(school_class)
    context = {
        "school_class": school_class,
        "form": form,
        "naming": naming,
        "saved": saved,
        "chosen": chosen,
        "open_lesson": lesson,
        "seen": str(state),
        "conflict": conflict,
    }
    return render(request, "play/new_lesson.html", context)


def _is_done(
    form: LessonForm, lesson: Lesson | None, state: LessonState, seen: LessonState
) -> bool:
    """Whether the form has been sent already, or another device has just done the same."""
    if not (lesson and form.has_settings_of(lesson)):
        return False
    dealt_before = lesson.tables.filter(matches__ended=None).exclude(setup=lesson.setup)
    is_dealt = state.has_new_tables_since(seen) and not dealt_before.exists()
    return is_dealt or bool(state.conflict_with(seen, form.game.id))


def _apply(
    request: HttpRequest, school_class: SchoolClass, form: LessonForm, state: LessonState
) -> None:
    def check() -> None:
        is_active = SchoolClass.objects.filter(pk=school_class.pk, archived=False).exists()
        if not is_active or LessonState.of(lessons.open_lesson_of(school_class)) != state:
            raise _ChangedMeanwhile

    at_once = "now" in request.POST
    try:
        tables.apply_settings(school_class, *form.settings(), at_once=at_once, check=check)
    except Refusal as refusal:
        messages.error(request, say(refusal.message))


def _to_lesson_of(school_class: SchoolClass) -> HttpResponse:
    if lesson := lessons.open_lesson_of(school_class):
        return redirect("play:lesson", lesson.pk)
    return redirect("play:lessons", school_class.pk)


@teacher_required
def table_settings(
    request: HttpRequest, teacher: Teacher, lesson_id: int, number: int
) -> HttpResponse:
    while True:
        with suppress(_ChangedMeanwhile):
            return _table_settings(request, teacher, lesson_taught_by(teacher, lesson_id), number)


def _table_settings(
    request: HttpRequest, teacher: Teacher, lesson: Lesson, number: int
) -> HttpResponse:
    plan = lesson.plans.select_related("own_setup", "table").filter(number=number).first()
    if plan is None and request.method != "POST" and not lesson.ended:
        raise Http404
    # The table that the page was for, and its deal at the time.
    seen_plan, _colon, seen_deal = request.POST.get("seen", "").partition(":")
    if plan is None or seen_plan not in ("", str(plan.pk)):
        messages.error(request, _("That table is gone, so its settings were not changed."))
        return redirect("play:lesson", lesson.pk)
    form = TableForm(teacher, request.GET, request.POST or None, plan)
    as_class = "as_class" in request.POST
    if not (as_class or form.is_valid()):
        context = {"plan": plan, "form": form, "seen": f"{plan.pk}:{plan.table_id}"}
        return render(request, "play/table_settings.html", context)

    with transaction.atomic():
        lock_class(lesson.school_class_id)
        as_read = {"pk": plan.pk, "own_setup": plan.own_setup, "lesson__setup": lesson.setup}
        if not TablePlan.objects.filter(**as_read).exists():
            raise _ChangedMeanwhile
        if as_class or not (plan.own_setup and form.has_setup(plan.own_setup)):
            tables.set_own_setup(plan, None if as_class else form.setup())
    is_dealt_since = bool(seen_deal) and seen_deal != str(plan.table_id)
    is_done = is_dealt_since and plan.table is not None and plan.table.setup_id == plan.setup.pk
    if "now" in request.POST and not is_done:
        try:
            tables.deal(plan)
        except Refusal as refusal:
            messages.error(request, say(refusal.message))
    return redirect("play:lesson", lesson.pk)


@require_POST
@teacher_required
@locked_post
def delete_preset(request: HttpRequest, teacher: Teacher, preset_id: int) -> HttpResponse:
    get_object_or_404(teacher.presets, pk=preset_id).delete()
    messages.success(request, _("The preset is deleted."))
    return redirect(next_page(request))
