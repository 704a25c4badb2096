from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.library.syllabuses import syllabuses_of
from classroom.play.lessons import open_lesson_of
from classroom.practice.starting import is_open_to
from classroom.reports.access import seats_readable_by
from classroom.reports.progress import needed_lesson
from classroom.reports.progress.activity import Activity, PeriodForm
from classroom.reports.progress.class_report import class_report
from classroom.reports.progress.links import own_tries
from classroom.reports.progress.needs import class_skills, greatest_needs
from classroom.reports.progress.pupil_report import pupil_reports
from classroom.reports.progress.tracing import trace
from classroom.roster.access import class_taught_by, pupil_required, pupil_taught_by
from classroom.roster.models import Student
from classroom.ui.languages import say
from games.messages import Refusal


@teacher_required
def class_progress(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    topic, period = request.GET.get("topic", ""), PeriodForm(request.GET)
    report = class_report(school_class, lately="lately" in request.GET, topic=topic)
    context = {
        "school_class": school_class,
        "tab": "progress",
        "open_lesson": open_lesson_of(school_class),
        "report": report,
        "period": period,
        "activity": Activity(report.pupils, **period.cleaned_data) if period.is_valid() else None,
    }
    return render(request, "reports/progress/class.html", context)


@require_POST
@teacher_required
def start_needed_lesson(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    needs = greatest_needs(class_skills(trace(list(school_class.students.all()))))
    try:
        return redirect("play:lesson", needed_lesson.start(school_class, needs).pk)
    except Refusal as refusal:
        messages.error(request, say(refusal.message))
        return redirect("reports:class", class_id)


@teacher_required
def pupil_progress(request: HttpRequest, teacher: Teacher, student_id: int) -> HttpResponse:
    student = pupil_taught_by(teacher, student_id)
    classes = student.classes.filter(teachers=teacher).order_by("archived", "name")
    (report,) = pupil_reports([student])
    context = {
        "student": student,
        "classes": classes,
        "report": report,
        "syllabuses": [(one, report.aims_in(one)) for one in syllabuses_of(classes)],
        "seats": seats_readable_by(teacher).filter(student=student),
    }
    return render(request, "reports/progress/pupil.html", context)


@pupil_required
def own_progress(request: HttpRequest, pupil: Student) -> HttpResponse:
    (progress,) = trace([pupil])
    context = {
        "pupil": pupil,
        "progress": progress,
        "tries_url": own_tries(),
        "may_practise": is_open_to(pupil),
    }
    return render(request, "reports/progress/own.html", context)
