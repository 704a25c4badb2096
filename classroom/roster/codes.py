"""The codes on the login cards.

A code is worked out from the server's secret key and a stored seed, and found again by a keyed
digest. So a card can be printed at any time, yet the database alone gives no code away.
"""

import re
import secrets
import unicodedata

from django.utils.crypto import salted_hmac

ALPHABET = "ACDEFHJKMNPRTUWXY23456789"
LENGTH = 8
# A lesson's code for joining without a card is told from a card's by its length.
JOINING_LENGTH, LONG_JOINING_LENGTH = 6, 10
# No code has the first of each pair, so a pupil who types one has misread the second.
MISREADINGS = str.maketrans("BGSVZ", "865U2")


def new_seed() -> str:
    return secrets.token_hex(16)


def from_seed(seed: str, key: str | None = None) -> str:
    """By this server's secret key, unless another is given."""
    number = int.from_bytes(salted_hmac("pupil code", seed, key, algorithm="sha256").digest())
    base = len(ALPHABET)
    return "".join(ALPHABET[number // base**place % base] for place in range(LENGTH))


def as_meant(typed: str) -> str:
    letters = unicodedata.normalize("NFKC", typed).upper()
    return re.sub(r"[\W_]", "", letters).translate(MISREADINGS)


def is_for_joining(typed: str) -> bool:
    return len(as_meant(typed)) in (JOINING_LENGTH, LONG_JOINING_LENGTH)


def digest(code: str, key: str | None = None) -> str:
    return salted_hmac("pupil code digest", as_meant(code), key, algorithm="sha256").hexdigest()
