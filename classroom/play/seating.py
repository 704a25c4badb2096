"""How a number of pupils divide into tables, with nobody left over."""

from math import ceil


def table_sizes(pupils: int, wanted: int, allowed: range) -> list[int]:
    """As even as can be, and as near the wanted size. Only a lone pupil sits below the least."""
    if not pupils:
        return []
    fewest = ceil(pupils / allowed[-1])
    most = max(fewest, pupils // allowed[0])
    tables = min(range(fewest, most + 1), key=lambda tables: abs(pupils / tables - wanted))
    size, extra = divmod(pupils, tables)
    return [size + 1] * extra + [size] * (tables - extra)
