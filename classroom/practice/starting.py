"""A pupil starts a match of their own."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone
from msgspec.structs import replace

from classroom.db import locks
from classroom.play import lessons
from classroom.play.access import compulsory_match, seat_to_play
from classroom.play.dealing import matches
from classroom.play.log.learning import Histories
from classroom.play.models import Match, Setup, Table
from classroom.practice import choosing
from classroom.roster.models import Student
from games.engine.game import AnyGame
from games.engine.players import Player, Strength
from games.engine.settings import FITTED
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

MOST_IN_AN_HOUR = 60
BOTS = (Strength.MEDIUM, Strength.WEAK, Strength.MEDIUM)
CLOSED = Message(_("Your teacher has closed practice for now."))
ENOUGH = Message(_("That is a lot of practice for one hour. Take a break and come back later."))


class _HistoriesWithSkill(Histories):
    """Tells the deal which skill the round is about."""

    practising: str | None = None

    def player(self, pupil: Student) -> Player:
        return replace(super().player(pupil), practising=self.practising)


def is_open_to(pupil: Student) -> bool:
    """A class that closes practice, for a test perhaps, is not overruled by another."""
    return not pupil.classes.filter(archived=False, practice_closed=True).exists()


def own_matches(pupil: Student) -> QuerySet[Match]:
    return Match.objects.filter(seats__student=pupil, table__purpose=Table.Purpose.PRACTICE)


def start(pupil: Student, game: AnyGame, skill: str | None = None) -> Match:
    """A lesson's table or a check goes first. Two requests at once get the same match."""
    before = own_matches(pupil).aggregate(last=Max("pk", default=0))["last"]
    _check_allowed(pupil)
    histories, chosen = _HistoriesWithSkill(), game.choose({"level": FITTED})
    if game.is_solo:
        histories.practising = skill or histories.skill_to_practise(pupil)
        setup = Setup.of(game, chosen, choosing.fresh_deck(pupil, histories.player(pupil)))
    else:
        setup = Setup.of(game, chosen, *choosing.last_choice(pupil))
    sitters: list[matches.Sitter] = [pupil, *BOTS[: game.best_players - 1]]
    deal_json = matches.shuffle(setup, sitters, histories)
    with transaction.atomic():
        locks.lock_instances(pupil)
        if called_to := compulsory_match(pupil):
            return Match.objects.get(pk=called_to)
        if (seat := seat_to_play(pupil)) and seat.match_id > before:
            return seat.match
        _check_allowed(pupil)
        lessons.end_matches(own_matches(pupil))
        setup.save()
        return matches.open_table(setup, sitters, deal_json=deal_json)


def _check_allowed(pupil: Student) -> None:
    # A pupil who was erased or taken out a moment ago has no class.
    if not (pupil.classes.exists() and is_open_to(pupil)):
        raise Refusal("closed", CLOSED)
    lately = own_matches(pupil).filter(started__gt=timezone.now() - timedelta(hours=1))
    if lately.count() >= MOST_IN_AN_HOUR:
        raise Refusal("too-many", ENOUGH)
