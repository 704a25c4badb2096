"""A user's file as text. Every reader of text files starts here."""

from contextlib import suppress

from games.messages import Message, Refusal
from games.messages import gettext_noop as _

# What Notepad and a Nordic Excel save. With more to choose from, short files are misread.
WINDOWS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
WINDOWS_AND_MAC = (*WINDOWS, "mac-roman")
NOT_TEXT = Message(_("This is not a text file. Save it as plain text."))


def decode(
    content: bytes, encodings: tuple[str, ...] = WINDOWS_AND_MAC, if_not_text: Message = NOT_TEXT
) -> str:
    import chardet  # It takes 34 MB once it is used, and a server seldom reads a file.

    # Old Windows programs end a file with Ctrl-Z.
    content = content.removesuffix(b"\x1a")
    found = chardet.detect(content, include_encodings=encodings, max_bytes=len(content) + 1)
    if found["encoding"]:
        with suppress(UnicodeError):
            return content.decode(found["encoding"])
    raise Refusal("file-kind", if_not_text)
