"""How much an import takes."""

from games.messages import Message, Refusal
from games.messages import gettext_noop as _

MEGABYTE = 1024 * 1024
LARGEST_FILE = 1 * MEGABYTE
LARGEST_UNPACKED = 10 * MEGABYTE
MOST_ROWS = 1000
MOST_COLUMNS = 60
MOST_CHOICES = 60
LARGEST_CLASS = 200
LONGEST_NAME = 80


def check_rows(count: int) -> None:
    if count > MOST_ROWS:
        text = _("The list has more than %(most)s rows. Import one class at a time.")
        raise Refusal("rows", Message(text, most=MOST_ROWS))


def check_class_size(size: int) -> None:
    if size > LARGEST_CLASS:
        text = _("A class holds at most %(most)s pupils, and this would make %(size)s.")
        raise Refusal("class-size", Message(text, most=LARGEST_CLASS, size=size))


def check_names(names: list[str]) -> None:
    check_class_size(len(names))
    for name in names:
        if len(name) > LONGEST_NAME:
            text = _(
                "The name “%(start)s…” is longer than %(most)s characters. "
                "Put each pupil on a line of their own."
            )
            raise Refusal("name-length", Message(text, start=name[:30], most=LONGEST_NAME))
