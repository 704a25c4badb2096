"""Which of Kortlek's languages a browser asks for, and text from `games` in it."""

import re
from operator import itemgetter

from django.conf import settings
from django.utils import translation
from django.utils.translation import ngettext_lazy

from games.messages import Message, gettext_noop

# One entry of Accept-Language, such as `sv-fi;q=0.9`. Django has no public parser for it.
ENTRY = re.compile(r"([a-z]+)[a-z0-9-]*(?:\s*;\s*q=([01](?:\.[0-9]*)?))?")
# Browsers that are set to "Norwegian" send `no`, and their users read Bokmål.
SAME_AS = {"no": "nb"}
# Django says these, but its Norwegian for them is missing or misspelt. Marking them here puts
# them in Kortlek's catalogues, which come first.
ngettext_lazy(
    "This password is too short. It must contain at least %d character.",
    "This password is too short. It must contain at least %d characters.",
)
gettext_noop("This password is entirely numeric.")
gettext_noop("This field is required.")
gettext_noop("Select a valid choice. %(value)s is not one of the available choices.")
gettext_noop("Select a valid choice. That choice is not one of the available choices.")
gettext_noop("Mon")


def is_offered(language: str) -> bool:
    return language in dict(settings.LANGUAGES)


def asked_for(accept_language: str) -> str:
    entries = ENTRY.findall(accept_language.lower())
    asked = [(SAME_AS.get(tag, tag), float(weight or 1)) for tag, weight in entries]
    offered = [(language, weight) for language, weight in asked if weight and is_offered(language)]
    return max(offered, key=itemgetter(1))[0] if offered else settings.LANGUAGE_CODE


def say(message: Message | str) -> str:
    """Text from `games`, in the reader's language."""
    if isinstance(message, str):
        return translation.gettext(message)
    return message.render(translation.gettext)
