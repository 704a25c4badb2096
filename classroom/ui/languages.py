"""Which of Kortlek's languages a browser asks for, and text from `games` in it."""

from django.conf import settings
from django.utils import translation
from django.utils.translation import ngettext_lazy
from django.utils.translation.trans_real import parse_accept_lang_header

from games.messages import Message, gettext_noop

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
    for tag, weight in parse_accept_lang_header(accept_language):
        language = tag.partition("-")[0]
        language = SAME_AS.get(language, language)
        if weight and is_offered(language):
            return language
    return settings.LANGUAGE_CODE


def say(message: Message | str) -> str:
    """Text from `games`, in the reader's language."""
    if isinstance(message, str):
        return translation.gettext(message)
    return message.render(translation.gettext)
