"""Text for people, kept in English until the reader's language is known."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

Translate: TypeAlias = Callable[[str], str]


def gettext_noop(text: str) -> str:
    """Mark text for the translators. Import it as `_`."""
    return text


@dataclass(frozen=True, init=False)
class Message:
    """A marked sentence and what fills its `%(name)s` gaps."""

    template: str
    gaps: tuple[tuple[str, "str | int | Message"], ...]

    def __init__(self, template: str, /, **gaps: "str | int | Message") -> None:
        object.__setattr__(self, "template", template)
        object.__setattr__(self, "gaps", tuple(gaps.items()))

    def render(self, translate: Translate) -> str:
        gaps = {
            name: gap.render(translate) if isinstance(gap, Message) else gap
            for name, gap in self.gaps
        }
        text = translate(self.template)
        return text % gaps if gaps else text

    def __str__(self) -> str:
        return self.render(gettext_noop)


class Refusal(Exception):
    """Input that was not accepted. `code` is for programs and `message` for people.

    `card` is the handle of the card whose answer is refused, where a move has several answers.
    """

    def __init__(self, code: str, message: Message, card: int | None = None) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.card = card

    def __str__(self) -> str:
        return str(self.message)
