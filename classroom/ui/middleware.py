from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import HttpResponseClientRedirect


class NoStoreMiddleware(MiddlewareMixin):
    """On a shared Chromebook, the Back button must not show the last pupil's page."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        add_never_cache_headers(response)
        return response


class WholePageRedirectMiddleware(MiddlewareMixin):
    """A redirect moves the whole page, also when htmx asked for a part of it."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code == 302 and getattr(request, "htmx", False):
            return HttpResponseClientRedirect(response["Location"])
        return response
