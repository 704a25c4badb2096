"""The skills, rules, mistakes and observations of all kinds, by ids that no two of them share."""

from collections.abc import Mapping

from games.algebra.explaining import Family, Mistake, Rule, Skill
from games.kinds.faces.book import BOOK as BOOK_OF_FACES
from games.kinds.kind import Observation
from games.kinds.names import KINDS

BOOKS = (*(kind.book for kind in KINDS.values()), BOOK_OF_FACES)

SKILLS: Mapping[str, Skill] = {one.id: one for book in BOOKS for one in book.skills}
RULES: Mapping[str, Rule] = {one.id: one for book in BOOKS for one in book.rules}
FAMILIES: Mapping[str, Family] = {one.id: one for book in BOOKS for one in book.families}
MISTAKES: Mapping[str, Mistake] = {one.id: one for book in BOOKS for one in book.mistakes}
OBSERVATIONS: Mapping[str, Observation] = {
    one.id: one for book in BOOKS for one in book.observations
}
