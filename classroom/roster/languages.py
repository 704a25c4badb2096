"""A request's language: the browser's, then the class's, then the person's own. The last wins."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation
from django.utils.deprecation import MiddlewareMixin

from classroom.accounts.models import Teacher
from classroom.roster.access import person_in
from classroom.roster.models import SchoolClass, Student
from classroom.ui.languages import asked_for, is_offered

# A choice made before logging in waits here, briefly, and then holds for one login. On a shared
# device it may be someone else's, so it is not stored as that person's own.
GUEST_COOKIE = OF_THIS_LOGIN = "language"
GUEST_CHOICE_LASTS = timedelta(minutes=15)


class LanguageMiddleware(MiddlewareMixin):
    """Also sets the time zone, and `request.own_language` for the switcher."""

    def process_request(self, request: HttpRequest) -> None:
        # First, so that an error page has it even if the database does not answer.
        translation.activate(asked_for(request.headers.get("Accept-Language", "")))
        own = request.COOKIES.get(GUEST_COOKIE, "")
        own, of_class, zone = own if is_offered(own) else "", "", ""
        if person := person_in(request):
            if own:
                _take_over(request, person, own)
                request.is_choice_stored = True  # type: ignore[attr-defined]
            own, zone = request.session.get(OF_THIS_LOGIN) or person.language, person.time_zone
            of_class = person.class_language if isinstance(person, Student) else ""
        if own or of_class:
            translation.activate(own or of_class)
        if zone:
            timezone.activate(zone)
        request.own_language = own  # type: ignore[attr-defined]

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if hasattr(request, "is_choice_stored"):
            response.delete_cookie(GUEST_COOKIE, samesite="Lax")
        response.headers.setdefault("Content-Language", translation.get_language())
        translation.deactivate()
        timezone.deactivate()
        return response


def choose(request: HttpRequest, response: HttpResponse, language: str) -> None:
    """An empty choice leaves it to the class and the browser again."""
    if person := person_in(request):
        _store(person, language)
        request.session.pop(OF_THIS_LOGIN, None)
    elif language:
        response.set_cookie(
            GUEST_COOKIE,
            language,
            max_age=GUEST_CHOICE_LASTS,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    else:
        response.delete_cookie(GUEST_COOKIE, samesite="Lax")


def address_the_class(school_class: SchoolClass) -> None:
    """The rest of this request is for the whole class to read."""
    if school_class.language:
        translation.activate(school_class.language)


def _take_over(request: HttpRequest, person: Teacher | Student, language: str) -> None:
    """A teacher keeps the language in which they have just made their account."""
    if isinstance(person, Teacher) and person.date_joined > timezone.now() - GUEST_CHOICE_LASTS:
        _store(person, language)
    else:
        request.session[OF_THIS_LOGIN] = language


def _store(person: Teacher | Student, language: str) -> None:
    person.language = language
    person.__class__.objects.filter(pk=person.pk).update(language=language)
