"""Which deck a pupil practises with."""

from datetime import timedelta
from functools import lru_cache
from random import Random

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from classroom.play.models import Lesson, Setup, Table
from classroom.roster.models import Student
from games.cards.builtin import DEFAULT_DECK, builtin_deck
from games.cards.deck import STARTER, Deck, Form
from games.cards.forms import without_forms
from games.cards.sections import in_sections, sections_to_tick
from games.engine.dealing import drawn_for
from games.engine.players import Player
from games.engine.settings import FITTED
from games.learning.evidence import skills_of
from games.learning.training import CARDS_IN_A_PRACTICE_ROUND, DECK_FOR

# Values that must have a form of the skill, for a round to be about that skill.
ENOUGH_VALUES = 6
# Finding a form's skills takes a millisecond, so a section is judged by a sample.
TRIED_IN_A_SECTION = 12
REMEMBERED_FOR = timedelta(weeks=2)


def last_choice(pupil: Student) -> tuple[Deck, tuple[str, ...]]:
    """The deck of the last lesson and its ticks, also if it went on to plain cards."""
    with_decks = Table.objects.exclude(setup__deck_json="").select_related("setup")
    had_deck = ~Q(setup__deck_json="") | Exists(with_decks.filter(lesson=OuterRef("pk")))
    lessons = Lesson.objects.filter(had_deck, school_class__students=pupil)
    if not (last := lessons.select_related("setup").first()):
        return builtin_deck(DEFAULT_DECK), ()
    setup: Setup = last.setup
    if not setup.deck_json:
        setup = with_decks.filter(lesson=last).latest("pk").setup
    assert setup.whole_deck
    return setup.whole_deck, tuple(setup.sections)


def fresh_deck(pupil: Student, player: Player) -> Deck:
    """A match's worth of values that train the skill, without the forms that were tried lately."""
    lately = pupil.evidence.filter(day__gte=timezone.localdate() - REMEMBERED_FOR)
    tried, skill = set(lately.values_list("text", flat=True)), player.practising

    def drawn_from(stock: Deck) -> Deck:
        wanted = _sections_with(skill, stock) if skill else stock
        fresh = without_forms(wanted, tried, CARDS_IN_A_PRACTICE_ROUND)
        return drawn_for([player], fresh, {"level": FITTED}, Random())

    deck = drawn_from(in_sections(*last_choice(pupil)))
    if skill and _values_with(skill, deck) < min(ENOUGH_VALUES, len(deck.values) // 2):
        rival = drawn_from(builtin_deck(DECK_FOR.get(skill, DEFAULT_DECK)))
        return max(deck, rival, key=lambda deck: _values_with(skill, deck))
    return deck


@lru_cache(maxsize=256)
def _sections_with(skill: str, deck: Deck) -> Deck:
    """The sections that train the skill most, if they have values enough for a round."""
    forms = [form for value in deck.values for form in value.forms if form.level != STARTER]
    shares = {}
    for section in sections_to_tick(deck):
        own = [form for form in forms if form.section == section.id]
        sample = Random(0).sample(own, min(len(own), TRIED_IN_A_SECTION))
        shares[section.id] = sum(skill in skills_of(one.text, deck.kind) for one in sample)
    best = in_sections(
        deck, tuple(one for one in shares if 2 * shares[one] >= max(shares.values()))
    )
    return best if len(best.values) >= CARDS_IN_A_PRACTICE_ROUND else deck


def _values_with(skill: str, deck: Deck) -> int:
    """Starter forms don't count, since most pupils never get them."""

    def is_wanted(form: Form) -> bool:
        return form.level != STARTER and skill in skills_of(form.text, deck.kind)

    return sum(any(map(is_wanted, value.forms)) for value in deck.values)
