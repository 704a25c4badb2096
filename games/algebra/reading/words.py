"""Whether letters side by side are a word or a product.

No list holds every word of four languages, so this goes by shape: a product is written in the
order of the alphabet or in the usual letters of algebra, and a word has vowels.
"""

import re
from itertools import pairwise
from string import ascii_lowercase

_FUNCTION = re.compile("sin|cos|tan|cot|log|abs|sqr|cdot|^l[gn]")
# Words with the shape of a product.
_LISTED = re.compile(
    "add|alt|and|ans|any|apr|art|bad|can|cbrt|csc|day|del|div|dvs|gcd|kan|kwh|lcm|man|max|may|mgm"
    "|mgn|mph|nan|nth|pct|sgd|sgn|sqt|sqtr|srqt|why"
)
_SHORT = re.compile("[Dd]u|[Ee][jnrt]|[Ii][fst]|[Jj]a|[Nn][iou]|[Oo][fgkmr]|[Tt][io]|[Vv]i")
_COMMONEST = set("abcdxyz")
_USUAL = _COMMONEST | set("kmnpq")
_SELDOM_VARIABLES = set("eiou")
_LONGEST_IN_ANY_ORDER = 4


def is_word(run: str, *, has_coefficient: bool) -> bool:
    small = run.lower()
    if not run.isascii() or _FUNCTION.search(small) or _LISTED.fullmatch(small):
        return True
    if len(run) == 2:
        return not has_coefficient and bool(_SHORT.fullmatch(run))
    letters = set(small)
    if len(letters) == 1 or letters <= _COMMONEST or small in ascii_lowercase:
        return False
    is_in_order = all(first < second for first, second in pairwise(small))
    if letters & _SELDOM_VARIABLES:
        is_algebra = run.isupper() or letters <= _COMMONEST | _SELDOM_VARIABLES | set("vw")
        return not (is_in_order and is_algebra)
    if is_in_order:
        return False
    has_vowel = "a" in letters or ("y" in letters and not letters & set("xz"))
    if has_vowel:
        return len(run) > 3 or not letters <= _USUAL
    return len(letters) > _LONGEST_IN_ANY_ORDER
