"""The page for a failed CSRF check."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

NOT_SENT_AGAIN = ("csrfmiddlewaretoken", "password", "code", "shown", "seen")


def view(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Refuse a form with an old token, and show what was typed so that it can be copied."""
    typed = [
        text
        for name, text in request.POST.items()
        if len(text) > (0 if name.startswith("comment") else 20)
        and not any(secret in name for secret in NOT_SENT_AGAIN)
    ]
    return render(request, "ui/expired_form.html", {"typed": typed}, status=403)
