"""A user's file as text. Every reader of text files starts here."""

import codecs
import re
from contextlib import suppress

from games.messages import Message, Refusal
from games.messages import gettext_noop as _

# What Notepad and a Nordic Excel save. With more to choose from, short files are misread.
WINDOWS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
WINDOWS_AND_MAC = (*WINDOWS, "mac-roman")
NOT_TEXT = Message(_("This is not a text file. Save it as plain text."))

# What a text of the classroom seldom has, and how strongly each speaks against an encoding.
_ODDITIES = (
    (1, re.compile(r"[^\x00-\x7fåäöæøéüÅÄÖÆØÉÜ\xa0‘’“”–—•…·×÷²³½¼¾°≤≥√π]")),
    (2, re.compile(r"[¯¿ˆ¸‰˜˚˙˝˛ˇ˘¨´ƒ†‡‹›ﬁﬂ¡¢¤¥¦§©ª¬®¶º∂∑∏∫∆◊ÿŸŒœ]")),
    (2, re.compile(r"(?<=[a-zß-ÿ])[À-ÖØ-ÞŠŽ]|(?<=[A-Z])[À-ÖØ-ÞŠŽ](?=[A-Z]?[a-z])")),
    (
        2,
        re.compile(
            r"(?<=[A-Za-z]{2})[^\x00-\x7f\xa0’–—·×À-ÖØ-öø-ÿŠšŽž](?=[a-z])|[A-Z]¾|(?<=[a-z])[‘“]"
        ),
    ),
    (3, re.compile(r"(?<=[aeou])[åäö]|(?<=i)ö(?=[aeiou])|^[ß-ÿšž]\w* [A-Z]", re.MULTILINE)),
)


def decode(
    content: bytes, encodings: tuple[str, ...] = WINDOWS_AND_MAC, if_not_text: Message = NOT_TEXT
) -> str:
    import chardet  # It takes 34 MB once it is used, and a server seldom reads a file.

    # Old Windows programs end a file with Ctrl-Z.
    content = content.removesuffix(b"\x1a")
    found = chardet.detect(content, include_encodings=encodings, max_bytes=len(content) + 1)
    guesses = [found["encoding"]] if found["encoding"] else []
    # The library takes a short list of names in one of these two for the other.
    if guesses and codecs.lookup(guesses[0]).name in ("cp1252", "mac-roman"):
        guesses += [one for one in ("cp1252", "mac-roman") if one in encodings]
    texts = []
    for encoding in guesses:
        with suppress(UnicodeError):
            texts.append(content.decode(encoding))
    if not texts:
        raise Refusal("file-kind", if_not_text)
    return min(texts, key=_oddness) if len(set(texts)) > 1 else texts[0]


def _oddness(text: str) -> int:
    return sum(weight * len(pattern.findall(text)) for weight, pattern in _ODDITIES)
