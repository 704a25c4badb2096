"""A game's settings, declared once for the teacher's form, `--rule` and the docs.

A choice is kept as text, such as `off` or `60`, until a game deals.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from games.messages import Message, Refusal
from games.messages import gettext_noop as _

Chosen: TypeAlias = Mapping[str, str]
OFF = "off"
FITTED = "fitted"


@dataclass(frozen=True)
class Number:
    least: int
    most: int
    usual: int
    before: str
    """The words on either side of the number in a form."""
    after: str


@dataclass(frozen=True)
class Setting:
    """One of some named options or, where `number` is given, a whole number."""

    name: str
    label: str
    help: str
    options: Mapping[str, str]
    number: Number | None = None

    def read(self, text: str) -> str:
        word = re.sub(r"[\s_]+", "-", text.strip().lower())
        if word in self.options:
            return word
        number = self.number
        if number and re.fullmatch("[0-9]{1,6}", word) and number.least <= int(word) <= number.most:
            return str(int(word))
        raise self._refusal(text)

    def allowed(self) -> Message:
        options = ", ".join(self.options)
        if self.number is None:
            return Message("%(options)s", options=options)
        span = Message(
            _("a whole number from %(least)s to %(most)s"),
            least=self.number.least,
            most=self.number.most,
        )
        if not options:
            return span
        return Message(_("%(options)s, or %(number)s"), options=options, number=span)

    def _refusal(self, text: str) -> Refusal:
        message = Message(
            _("%(name)s cannot be “%(text)s”. It takes: %(allowed)s."),
            name=self.name,
            text=text[:40],
            allowed=self.allowed(),
        )
        return Refusal("setting", message)


class AnyOf(Setting):
    """Any of some one-character options, written together; or `off`, or `all`."""

    def read(self, text: str) -> str:
        word = re.sub(r"[\s,]+", "", text.lower())
        if word == "all":
            return "".join(self.options)
        if word == OFF:
            return OFF
        if word and set(word) <= set(self.options):
            return "".join(option for option in self.options if option in word)
        raise self._refusal(text)

    def allowed(self) -> Message:
        return Message(_("off, all, or any of %(options)s"), options=" ".join(self.options))


@dataclass(frozen=True)
class Preset:
    label: str
    help: str
    chosen: Chosen


def number_in(choice: str) -> int | None:
    """The number chosen, or None for a named option."""
    return int(choice) if choice.isdecimal() else None


LEVEL = Setting(
    "level",
    _("Level"),
    _("How hard the expressions are. A pupil whose level you have set keeps it."),
    {
        FITTED: _("Follows each pupil's results"),
        "0": _("0: starter"),
        "1": _("1: easier"),
        "2": _("2: middle"),
        "3": _("3: harder"),
        "mixed": _("Mixed"),
    },
)
