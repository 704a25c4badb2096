"""Who sits with whom: by lot or by level, with some pairs kept apart."""

from collections.abc import Sequence
from random import SystemRandom
from statistics import fmean

from classroom.play.dealing.seating import Pairs, divide
from classroom.play.log.learning import Histories
from classroom.play.models import Grouping, KeptApart, Lesson
from classroom.roster.models import SchoolClass, Student
from games.cards.deck import Deck
from games.engine.players import Player
from games.learning.fitting import level_for
from games.learning.mastery import AT_FIRST


def groups_of(lesson: Lesson, pupils: Sequence[Student], histories: Histories) -> list[list[int]]:
    chance = SystemRandom()
    order = chance.sample(pupils, len(pupils))
    if lesson.grouping != Grouping.RANDOM:
        histories.read(pupils)
        order.sort(key=lambda pupil: _standing(histories.player(pupil), lesson.setup.deck))
    groups = divide(
        [pupil.pk for pupil in order],
        lesson.table_size,
        lesson.setup.game.players,
        pairs_apart(lesson.school_class),
        mix=lesson.grouping == Grouping.MIXED,
    )
    # A table's number must not tell the class who the weakest are.
    chance.shuffle(groups)
    return groups


def pairs_apart(school_class: SchoolClass) -> Pairs:
    pairs = KeptApart.objects.filter(first__classes=school_class, second__classes=school_class)
    return {frozenset(pair) for pair in pairs.values_list("first", "second")}


def keep_apart(one: Student, other: Student, *, apart: bool = True) -> None:
    first, second = sorted((one.pk, other.pk))
    if apart:
        KeptApart.objects.get_or_create(first_id=first, second_id=second)
    else:
        KeptApart.objects.filter(first=first, second=second).delete()


def _standing(player: Player, deck: Deck | None) -> tuple[int, float]:
    """The level that the teacher has set goes before the one that the results suggest."""
    level = player.level
    if level is None:
        level = level_for(deck, player.latest.get(deck.id, ())) if deck else 1
    return level, fmean(player.mastery.values()) if player.mastery else AT_FIRST
