"""The cards for an assignment, from what went wrong in a lesson or what the report shows."""

from collections import Counter
from collections.abc import Sequence

from classroom.assignments.assigning import setup_of
from classroom.play.log.tries import tries_of_matches
from classroom.play.models import Lesson, Match, Setup
from classroom.reports.progress.needed_lesson import NO_NEED
from classroom.reports.progress.needs import class_skills, greatest_needs
from classroom.reports.progress.tracing import trace
from classroom.roster.models import Student
from games.cards.builtin import builtin_deck
from games.cards.deck import Deck
from games.cards.sections import in_sections, ticks_for, used_sections
from games.learning.training import CARDS_IN_A_PRACTICE_ROUND, DECK_FOR, deck_narrowed_to
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

MOST_SECTIONS = 3
# Of the wrong tries in the worst section.
LEAST_SHARE = 1 / 2
NO_MISTAKES = Message(_("No card went wrong in that lesson, so choose the cards yourself."))
NO_DECK = Message(_("No built-in deck is about that skill, so choose the cards yourself."))


def from_lesson(lesson: Lesson) -> Setup:
    """The lesson's own copy of the deck that went wrong most, and its worst sections."""
    tries = tries_of_matches(Match.objects.filter(table__lesson=lesson))
    wrong = [row for row in tries if not row.right and row.deck]
    if not wrong:
        raise Refusal("no-mistakes", NO_MISTAKES)
    [(deck_id, _times)] = Counter(row.deck for row in wrong).most_common(1)
    played = Setup.objects.filter(pk__in=lesson.tables.values("setup")).order_by("-pk")
    setup = next(one for one in played if one.heading and one.heading.id == deck_id)
    assert setup.whole_deck
    texts = [row.text for row in wrong if row.deck == deck_id]
    return setup_of(setup.whole_deck, _worst_sections(setup.whole_deck, texts) or setup.sections)


def _worst_sections(deck: Deck, missed: Sequence[str]) -> tuple[str, ...]:
    section_of = {form.text: form.section for value in deck.values for form in value.forms}
    ranked = Counter(section_of[text] for text in missed if text in section_of).most_common()
    count = sum(times >= ranked[0][1] * LEAST_SHARE for _section, times in ranked[:MOST_SECTIONS])
    for taken in range(count, len(ranked) + 1):
        ticks = ticks_for(deck, [section for section, _times in ranked[:taken]])
        if len(in_sections(deck, ticks).values) >= CARDS_IN_A_PRACTICE_ROUND:
            return ticks
    return ()


def from_report(pupils: Sequence[Student]) -> Setup:
    skills = [need.skill.id for need in greatest_needs(class_skills(trace(list(pupils))))]
    if not skills:
        raise Refusal("no-need", NO_NEED)
    return for_skills(skills)


def for_skills(skills: Sequence[str]) -> Setup:
    """One built-in deck trains them all, and the first skill matters most."""
    deck = builtin_deck(DECK_FOR[skills[0]])
    about = used_sections(deck_narrowed_to(deck.id, skills))
    return setup_of(deck, ticks_for(deck, [section.id for section in about]))
