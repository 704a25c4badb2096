"""Choosing a language, for oneself or for a class."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.accounts.views import next_page
from classroom.roster import languages
from classroom.roster.access import class_taught_by
from classroom.roster.locks import locked_post
from classroom.ui.languages import is_offered


@require_POST
def own(request: HttpRequest) -> HttpResponse:
    response = redirect(next_page(request, otherwise="roster:log_in"))
    languages.choose(request, response, _language_in(request))
    return response


@require_POST
@teacher_required
@locked_post
def of_class(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    school_class.language = _language_in(request)
    school_class.save(update_fields=["language"])
    messages.success(request, _("The class's language is saved."))
    return redirect("roster:settings", class_id)


def _language_in(request: HttpRequest) -> str:
    language = request.POST.get("language", "")
    if language and not is_offered(language):
        raise BadRequest("Kortlek does not have that language.")
    return language
