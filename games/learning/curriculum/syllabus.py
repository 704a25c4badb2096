"""A country's syllabus, and the skills and built-in decks that serve each of its aims."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.algebra.explaining import Skill
from games.cards.topics import TOPICS


class Aim:
    """An item of Lgr22's central content, or a competence aim of LK20.

    `part` is the item's area, or the year after which the aim is to be reached. `decks` are those
    whose cards exercise it, each `deck` or `deck:section`. A skill may serve it without a deck.
    """

    def __init__(self, part: str | int, summary: str, skills: str = "", decks: str = "") -> None:
        self.part = part
        self.summary = summary
        self.skills = tuple(skills.split())
        self.places = tuple(place.partition(":")[::2] for place in decks.split())
        self.decks = tuple(dict.fromkeys(deck for deck, _section in self.places))

    @property
    def year(self) -> int | None:
        return self.part if isinstance(self.part, int) else None


@dataclass(frozen=True)
class Syllabus:
    id: str
    name: str
    languages: tuple[str, ...]
    years: tuple[int, ...]
    """Those of lower secondary school."""
    aims: tuple[Aim, ...]

    def aims_of(self, deck_id: str) -> list[Aim]:
        return [aim for aim in self.aims if deck_id in aim.decks]

    def years_of(self, deck_id: str) -> tuple[int, ...]:
        """Where the aims have no years, those in which the deck's topic is usually taught."""
        named = {aim.year for aim in self.aims_of(deck_id) if aim.year}
        return tuple(sorted(named or set(TOPICS[deck_id].years) & set(self.years)))

    def aims_served_by(self, skills: Iterable[Skill]) -> list[tuple[Aim, list[Skill]]]:
        skills = list(skills)
        found = ((aim, [skill for skill in skills if skill.id in aim.skills]) for aim in self.aims)
        return [(aim, serving) for aim, serving in found if serving]
