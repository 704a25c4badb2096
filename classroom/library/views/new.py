from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.library.browser_storage import name_for_teacher
from classroom.library.new_forms import WAYS


@teacher_required
def new_deck(request: HttpRequest, teacher: Teacher, way: str) -> HttpResponse:
    form = WAYS[way](request.POST, request.FILES) if request.method == "POST" else WAYS[way]()
    if stored := form.create(teacher):
        return redirect("library:editor", stored.pk)
    template = "library/new.html#fields" if "HX-Request" in request.headers else "library/new.html"
    context = {"form": form, "way": way, "storage_name": name_for_teacher(teacher)}
    return render(request, template, context)
