"""The card that takes the place of one whose steps a pupil has been shown."""

from collections.abc import Container, Iterable

from games.cards.deck import Form
from games.kinds import DeckKind
from games.learning.evidence import skills_of


def similar_form(missed: Form, forms: Iterable[Form], seen: Container[str], kind: DeckKind) -> Form:
    """An unseen one of `forms` that is no harder, and takes the same skills as nearly as any.

    Among equals it is the first. It is `missed` itself only where there is no other.
    """
    wanted = set(skills_of(missed.text, kind))

    def barred(form: Form) -> tuple[bool, int]:
        return form.text in seen, max(form.level - missed.level, 0)

    def unlikeness(form: Form) -> tuple[int, int, int]:
        skills = set(skills_of(form.text, kind))
        return len(skills ^ wanted), len(skills - wanted), -form.level

    others = [form for form in forms if form.text != missed.text] or [missed]
    # Skills take algebra to find, so only those of the forms that can win are looked at.
    least = min(map(barred, others))
    return min((form for form in others if barred(form) == least), key=unlikeness)
