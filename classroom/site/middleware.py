"""Requests that no page of ours makes are refused before a view has to think of them."""

from typing import Any

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest
from django.utils.deprecation import MiddlewareMixin

LARGEST_ID = 2**63 - 1


class ScreeningMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        # Other character sets can spell lone surrogates, which cannot be stored or shown.
        if (request.encoding or "utf-8").lower() not in ("utf-8", "utf8"):
            request.encoding = "utf-8"
            raise BadRequest("Only UTF-8 is read.")

    def process_view(
        self, request: HttpRequest, view: object, args: object, route: dict[str, Any]
    ) -> None:
        # The database raises an error for a larger number, where it should find nothing.
        if any(isinstance(part, int) and part > LARGEST_ID for part in route.values()):
            raise Http404
