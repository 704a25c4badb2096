"""Prints the tables of docs/curriculum.md: python -m tests.games.learning.curriculum_tables"""

from itertools import groupby

from games.cards.topics.areas import AREAS
from games.learning.curriculum import LGR22, LK20

PARTS = AREAS | {"geometry": "Geometry", "problems": "Problem solving"}


def _decks(aim):
    places = (f"`{deck}`" + (f" ({section})" if section else "") for deck, section in aim.places)
    return ", ".join(places) or "**none**"


def _share(aims):
    return f"{sum(bool(aim.decks) for aim in aims)} of {len(aims)}"


def _table(part, aims):
    rows = [f"| {PARTS.get(aim.part, aim.part)} | {aim.summary} | {_decks(aim)} |" for aim in aims]
    return "\n".join([f"| {part} | In short | Decks (sections) |", "| --- | --- | --- |", *rows])


def tables():
    aims = [aim for aim in LK20.aims if aim.year in LK20.years]
    years = groupby(aims, lambda aim: aim.year)
    shares = ", ".join(f"{_share(list(own))} in year {year}" for year, own in years)
    return [
        f"Decks practise {_share(LGR22.aims)} items.\n\n{_table('Area', LGR22.aims)}",
        f"Of the aims, decks practise {shares}.\n\n{_table('Year', aims)}",
    ]


if __name__ == "__main__":
    print(*tables(), sep="\n\n")
