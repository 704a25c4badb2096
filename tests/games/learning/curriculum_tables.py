"""Prints the tables of docs/curriculum.md: python -m tests.games.learning.curriculum_tables"""

from itertools import groupby

from games.cards.topics.areas import AREAS
from games.learning.curriculum import LGR22, LK20

PARTS = AREAS | {"geometry": "Geometry", "problems": "Problem solving"}


def _decks(aim):
    def named(deck):
        sections = ", ".join(section for own, section in aim.places if own == deck and section)
        return f"`{deck}`" + (f" ({sections})" if sections else "")

    return ", ".join(map(named, dict.fromkeys(deck for deck, _section in aim.places)))


def _share(aims):
    return f"{sum(bool(aim.decks) for aim in aims)} of {len(aims)}"


def _part(title, aims):
    lines = [f"- {aim.summary}: {_decks(aim)}" for aim in aims if aim.places]
    if without := [aim.summary for aim in aims if not aim.places]:
        lines.append(f"- **No deck:** {'; '.join(without)}")
    return "\n".join([f"### {title}", "", *lines])


def _parts(aims):
    parts = groupby(aims, lambda aim: aim.part)
    return "\n\n".join(_part(PARTS.get(part, f"Year {part}"), list(own)) for part, own in parts)


def tables():
    aims = [aim for aim in LK20.aims if aim.year in LK20.years]
    years = groupby(aims, lambda aim: aim.year)
    shares = ", ".join(f"{_share(list(own))} in year {year}" for year, own in years)
    return [
        f"Decks practise {_share(LGR22.aims)} items.\n\n{_parts(LGR22.aims)}",
        f"Of the aims, decks practise {shares}.\n\n{_parts(aims)}",
    ]


if __name__ == "__main__":
    print(*tables(), sep="\n\n")
