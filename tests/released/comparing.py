"""Today's figures for a released folder, against those that its release gave."""

import json
from collections import Counter

from tests.released.reading import figures_from

# 0.1.0 credited the answer of a card that did not follow, and cards whose simplest form the
# feedback had given away. For each pupil and match, the right and the wrong tries in its logs:
TRIES_IN_0_1_0 = {
    ("Åke Lindqvist", 1): (12, 0), ("Sølvi Bråten", 1): (8, 2), ("Maja-Lisa von Essen", 1): (9, 4),
    ("Åke Lindqvist", 3): (134, 6), ("Sølvi Bråten", 3): (62, 13),
    ("Maja-Lisa von Essen", 3): (72, 10), ("Maja-Lisa von Essen", 5): (3, 5),
}  # fmt: skip
# Tries and right ones. The release's per cent of mastery has become a stage in words.
SKILLS_IN_0_1_0 = {
    "Maja-Lisa von Essen": ["102 84", "6 6", "28 19", "6 6"],
    "Sølvi Bråten": ["85 70", "10 10", "19 13", "7 7"],
    "Åke Lindqvist": ["152 146", "12 12", "61 57", "55 54"],
}
# Its sheet of moves had no row for the one whose offer was taken.
SWAPS_IN_0_1_0 = 57


def check_figures(server, release):
    way_in, expected = json.loads((release / "expected.json").read_text("utf-8")).values()
    found = figures_from(server, way_in)
    if release.name == "0.1.0":
        released = {name: expected["sheets"].pop(name) for name in ("skills", "tries", "moves")}
        _check_corrected(found["sheets"], released)
    assert known_part(found, expected) == expected


def known_part(found, expected):
    """A match record may gain keys."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: known_part(found.get(key), expected[key]) for key in expected}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(known_part, found, expected))
    return found


def _check_corrected(sheets, released):
    assert _is_part_of(released["moves"], sheets["moves"])
    assert len(sheets["moves"]) == len(released["moves"]) + SWAPS_IN_0_1_0
    assert _is_part_of(sheets["tries"], released["tries"])
    assert Counter(" ".join(w for w in row.split() if "," not in w) for row in sheets["tries"]) == (
        Counter(
            {
                f"{name} {match} {verdict}": count
                for (name, match), counts in TRIES_IN_0_1_0.items()
                for verdict, count in zip((1, 0), counts, strict=True)
            }
        )
    )
    assert sheets["skills"] == [
        f"{name} {figures}" for name, rows in SKILLS_IN_0_1_0.items() for figures in rows
    ]


def _is_part_of(some, rows):
    """In the same order."""
    rest = iter(rows)
    return all(row in rest for row in some)
