"""Every mistake and family by its id."""

from collections.abc import Mapping
from types import MappingProxyType

from games.algebra.explaining.mistakes import (
    adding_fractions,
    brackets,
    columns,
    converting,
    decimal_point,
    declaring,
    exponent_laws,
    letters,
    like_terms,
    mixed_numbers,
    multiplying_fractions,
    operations,
    order,
    percent,
    powers,
    reducing,
    roots,
    signs,
)
from games.algebra.explaining.mistakes.declaring import Family, Mistake

# Within a rank and a line, the mistake that comes first here is the likelier.
_MODULES = (
    brackets,
    percent,
    decimal_point,
    converting,
    adding_fractions,
    mixed_numbers,
    multiplying_fractions,
    reducing,
    exponent_laws,
    signs,
    order,
    roots,
    powers,
    columns,
    like_terms,
    letters,
    operations,
)

FAMILIES: Mapping[str, Family] = MappingProxyType(
    {found.id: found for found in vars(declaring).values() if isinstance(found, Family)}
)
MISTAKES: Mapping[str, Mistake] = MappingProxyType(
    {
        found.id: found
        for module in _MODULES
        for found in vars(module).values()
        if isinstance(found, Mistake)
    }
)
