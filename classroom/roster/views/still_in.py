from django.http import HttpRequest, HttpResponse

from classroom.roster.access import shared_login_in


def still_in(request: HttpRequest) -> HttpResponse:
    """Asked by a page on a shared device, which leaves the screen when its login is over."""
    return HttpResponse(shared_login_in(request), content_type="text/plain")
