"""Cards on which mistakes that have given the same answer give different ones."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from games.algebra import Unreadable
from games.cards.deck import Form
from games.kinds import DeckKind
from games.kinds.books import MISTAKES
from games.learning.evidence import skills_of

# Working out a form's mistakes takes milliseconds the first time, and a table waits for the deal.
MOST_LOOKED_AT = 6
MOST_TELLING = 2


def telling_forms(
    forms: Iterable[Form], suspected: Sequence[Sequence[str]], kind: DeckKind
) -> list[Form]:
    """The first few of the forms that would settle one of the groups."""
    if not suspected:
        return []
    skills = {MISTAKES[one].skill for group in suspected for one in group if one in MISTAKES}
    likely = (form for form in forms if skills.intersection(skills_of(form.text, kind)))
    telling: Iterator[Form] = (
        form
        for form in islice(likely, MOST_LOOKED_AT)
        if any(tells_apart(form.text, group, kind) for group in suspected)
    )
    return list(islice(telling, MOST_TELLING))


def tells_apart(text: str, mistakes: Sequence[str], kind: DeckKind) -> bool:
    """Also where only some of them can be made on it."""
    answers = slips_on(text, kind)
    return len({answers.get(mistake) for mistake in mistakes}) > 1


@lru_cache(maxsize=8192)
def slips_on(text: str, kind: DeckKind) -> dict[str, str]:
    """For each mistake that can be made on the form, the answer that it gives."""
    try:
        return kind.slips(kind.parse(text))
    except Unreadable:
        return {}
