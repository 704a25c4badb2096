"""What `kortlek serve` prints when it is ready."""

from django.conf import settings
from django.urls import reverse

from classroom.accounts.first_account import setup_path
from classroom.network import addresses
from classroom.storage import choice
from classroom.storage.opening import remarks


def text(port: int) -> str:
    first, *others = addresses.for_pupils(port)
    lines = ["", "Kortlek is running. Stop it with Ctrl+C.", "", f"  Pupils go to    {first}"]
    lines += [f"  or else to      {other}" for other in others]
    here = addresses.on_this_machine(port)
    if path := setup_path():
        lines += ["", "  Make the first teacher account with this link. It works once."]
        lines += [f"  {here}{path}"]
    else:
        lines += [f"  Teachers go to  {here}{reverse(settings.LOGIN_URL)}"]
    if settings.PUBLIC_URL:
        lines += ["", f"  That address must lead to {settings.LISTEN_HOST}:{port} on this machine."]
    if addresses.is_private_to_this_machine(first):
        lines += ["", "  No other device can reach this address. Join the classroom's network,"]
        lines += ["  and start without --host."]
    for remark in remarks(settings.DATA):
        lines += ["", f"  {remark}"]
    return "\n".join([*lines, "", f"  The data is kept in {choice.shown(settings.DATA)}", ""])
