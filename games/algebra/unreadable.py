"""Why an expression was refused."""

from games.messages import Message, Refusal
from games.messages import gettext_noop as _


class Unreadable(Refusal):
    """`code` is `syntax`, `ambiguous`, `no-value`, `limit` or `undecided`.

    `position` is the index in the text of the character at fault, where there is one.
    """

    def __init__(self, code: str, message: Message, position: int | None = None) -> None:
        self.problem = message
        if position is not None:
            message = Message(
                _("At character %(place)s: %(problem)s"), place=position + 1, problem=message
            )
        super().__init__(code, message)
        self.position = position


class NoValue(Unreadable):
    def __init__(self, message: Message) -> None:
        super().__init__("no-value", message)


class PastLimit(Unreadable):
    def __init__(self, message: Message) -> None:
        super().__init__("limit", message)


class Undecided(Unreadable):
    def __init__(self) -> None:
        super().__init__(
            "undecided",
            Message(_("This can't be worked out exactly. Write it with simpler roots and powers.")),
        )
