"""A check before the demo's weeks of fractions, and one after them."""

from contextlib import suppress
from datetime import timedelta
from random import Random

from classroom.checks import closing, giving
from classroom.checks.models import Check
from classroom.demo.example_class import characters_of
from classroom.demo.term import TERM, backdate
from classroom.play.log import move_log
from classroom.play.models import Match
from classroom.roster.models import SchoolClass
from games.cards.builtin import builtin_deck
from games.check.deal import SECONDS
from games.check.referee import Begin, Move
from games.engine.model_pupil import ModelPupil
from games.engine.working import Solve
from games.messages import Refusal

DECK = TERM[0]
AHEAD_OF_THE_LESSON = timedelta(minutes=10)
# It takes longer than in a game, with no cards to compare with.
SLOWER = 1.7


def give_both(school_class: SchoolClass, chance: Random) -> None:
    """`chance` is seeded as the term's was, so that the pupils are the same characters."""
    characters = {one.pupil.pk: one for one in characters_of(school_class, chance)}
    lessons = list(school_class.lessons.order_by("started"))
    check = giving.create(school_class, builtin_deck(DECK), (), "1")
    for weeks in (0, TERM.count(DECK)):
        if weeks:
            giving.give(check, is_after=True)
        for paper in closing.open_papers(check):
            character = characters[paper.sitting.student_id]
            if chance.random() < character.attendance:
                _take(paper.sitting.match, character.after(weeks), chance)
        closing.close(check)
        given = lessons[min(weeks, len(lessons) - 1)].started - AHEAD_OF_THE_LESSON
        for match in Match.objects.filter(sitting__of_check=check, sitting__is_after=bool(weeks)):
            backdate(match, given)
    Check.objects.filter(pk=check.pk).update(created=lessons[0].started)


def _take(match: Match, pupil: ModelPupil, chance: Random) -> None:
    position, stored = move_log.fold(match, []), []
    moves: list[Move] = [Begin()]
    for task, card in enumerate(position.deal.cards, start=1):
        moves.append(Solve(task, pupil.takes_for(card.text, position.deal.key, chance)))
    for number, move in enumerate(moves):
        now = round(number * pupil.think_ms * SLOWER)
        if now > SECONDS * 1000:
            break
        with suppress(Refusal):
            entry = position.decide(0, move, now, chance)
            stored.append(move_log.next_move(match.pk, position, entry, f"simulated-{number}"))
            position.append(entry)
    if position.state.is_working:
        time_up = position.expire(SECONDS * 1000, chance)
        stored.append(move_log.next_move(match.pk, position, time_up))
    move_log.append(stored)
