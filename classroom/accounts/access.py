from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from classroom.accounts.models import Teacher

View = Callable[..., HttpResponseBase]


def teacher_required(view: View) -> View:
    """Call `view(request, teacher, ...)`, or send the visitor to sign in."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if isinstance(request.user, Teacher):
            return view(request, request.user, *args, **kwargs)
        # Only a whole page can be returned to: not a form's target, nor a part that htmx fetches.
        is_page = request.method == "GET" and "HX-Request" not in request.headers
        return redirect_to_login(request.get_full_path() if is_page else "")

    return guarded
