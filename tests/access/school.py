"""Two classes that share a server and nothing else. Every name in them is full of markup."""

from datetime import timedelta

from django.utils import timezone
from msgspec.structs import replace

from classroom.accounts import password_links
from classroom.accounts.models import Teacher
from classroom.assignments import assigning
from classroom.handover import offers
from classroom.joining import claims, opening
from classroom.library import keeping
from classroom.play import lessons, tables
from classroom.play.dealing import matches
from classroom.play.models import Setup
from classroom.play.setups import presets
from classroom.roster import colleagues
from classroom.roster.enrolment import create_class
from games.registry import GAMES
from tests.classroom.checks.taking import BRACKETS, checked
from tests.classroom.library.decks import READY
from tests.paired import pair_device, paired_cookie
from tests.played import play_and_store
from tests.tables import session_cookie

# Unescaped, it ends an attribute or starts an element.
MARKUP = "'x-bad\"x-bad<x-bad>"
VISITORS = ("stranger", "pupil", "other pupil", "teacher", "co-teacher", "other teacher", "paired")


def _setup():
    eights = GAMES["eights"]
    return Setup.of(eights, eights.choose({}), replace(READY, title=f"Sums{MARKUP}"))


class Room:
    """A class in mid-lesson. Its first two pupils have finished a match, and are in another."""

    def __init__(self, word):
        self.word = word
        self.teacher, self.co_teacher = (
            Teacher.objects.create_user(f"{word}{role}", password="sju sorters kakor")
            for role in ("owner", "colleague")
        )
        self.teacher.trusted_by.add(self.co_teacher)
        names = [self._named(f"pupil{letter}") for letter in "abcd"]
        self.school_class = create_class(self.teacher, self._named("class"), names)
        self.school_class.teachers.add(self.co_teacher)
        self.school_class.students.update(last_seen=timezone.now())
        self.pupils = list(self.school_class.students.order_by("pk"))
        self.invitation = colleagues.invite(self.teacher, self.school_class)
        self.handover = offers.make(self.co_teacher, self.teacher, [self.school_class], True)
        pair_device(self.teacher)
        self.device_id = self.teacher.paired_devices.get().pk
        self.deck = keeping.create(self.teacher, lambda: replace(READY, title=self._named("deck")))
        self.deck.shared_with.add(self.co_teacher)
        self.preset_id = presets.save(
            self.teacher, self._named("preset"), _setup(), 2, "random", "20"
        )

        cards, due = assigning.setup_of(_setup().deck), timezone.localdate() + timedelta(weeks=1)
        self.assignment = assigning.make(self.school_class, assigning.Terms(cards, 5, due))

        before, after = {self.pupils[2]: "-"}, {self.pupils[2]: "+"}
        topic = replace(BRACKETS, title=self._named("topic"))
        self.check = checked(self.school_class, before, after, topic)

        self.lesson = lessons.start(self.school_class, _setup(), table_size=2)
        self.finished = matches.open_table(self.lesson.setup, self.pupils[:2], self.lesson)
        play_and_store(self.finished)
        lessons.end_tables(self.lesson)
        plan = self.lesson.plans.get()
        tables.deal(plan)
        self.match = plan.open_matches().get()
        opening.open_joining(self.lesson)
        claims.make(self.lesson.joining, self.pupils[3].pk, browser=word)
        self.claim = self.lesson.claims.get()
        claims.make(self.lesson.joining, self.pupils[2].pk, browser=f"{word}2")
        self.claim_let_in = self.lesson.claims.latest("pk")
        claims.choose(self.lesson, [self.claim_let_in.pk])

    @property
    def ids(self):
        """What the names in a route or a form stand for."""
        pupil = self.pupils[0]
        return {
            "class_id": self.school_class.pk,
            "student_id": pupil.pk,
            "classmate_id": self.pupils[1].pk,
            "teacher_id": self.co_teacher.pk,
            "invitation_id": self.invitation.pk,
            "handover_id": self.handover.pk,
            "device_id": self.device_id,
            "deck_id": self.deck.pk,
            "preset_id": self.preset_id,
            "assignment_id": self.assignment.pk,
            "tomorrow": str(timezone.localdate() + timedelta(days=1)),
            "check_id": self.check.pk,
            "lesson_id": self.lesson.pk,
            "table_id": self.match.table_id,
            "match_id": self.match.pk,
            "seat_id": pupil.seats.get(match=self.match).pk,
            "finished_match_id": self.finished.pk,
            "finished_seat_id": pupil.seats.get(match=self.finished).pk,
            "pupil_name": pupil.name,
            "class_name": self.school_class.name,
            "claim": self.claim.pk,
            "claim_let_in": self.claim_let_in.pk,
            "number": 1,
            "token": "0" * 32,
        }

    @property
    def keys(self):
        """What lets someone in."""
        codes = [pupil.code for pupil in self.pupils]
        return [*codes, *(code.replace(" ", "") for code in codes), self.invitation.seed]

    def tokens_for(self, route):
        """The real token in place of the guess, for a link that the class has."""
        links = [colleagues.path_of(self.invitation), password_links.path_for(self.co_teacher)]
        real = [link for link in links if link.split("/")[1] == route.split("/")[0]]
        return {"token": real[0].split("/")[-2]} if real else {}

    def _named(self, thing):
        return f"{self.word}{thing}{MARKUP}"


class School:
    """The visitors are named for what they are to `ours`."""

    def __init__(self):
        self.ours, self.theirs = Room("kvist"), Room("fjell")
        people = [self.ours.pupils[0], self.theirs.pupils[0]]
        people += [self.ours.teacher, self.ours.co_teacher, self.theirs.teacher]
        cookies = [None, *map(session_cookie, people), paired_cookie(self.ours.teacher)]
        self.cookies = dict(zip(VISITORS, cookies, strict=True))
        self.ids, self.their_ids = self.ours.ids, self.theirs.ids

    def leaks(self, visitor, text, *, is_refusal=False):
        ours, theirs = self.ours, self.theirs
        all_ours, all_theirs = [ours.word, *ours.keys], [theirs.word, *theirs.keys]
        secrets = {
            "stranger": all_ours + all_theirs,
            "pupil": [*all_theirs, *ours.keys, "kvistdeck", "kvistpreset"],
            "other pupil": all_ours + theirs.keys,
            "teacher": all_theirs,
            "co-teacher": [*all_theirs, "kvistpreset"],
            "other teacher": all_ours,
            "paired": [*all_theirs, *ours.keys],
        }[visitor]
        if is_refusal:
            secrets += ["kvistpupil", "kvistclass", "kvistdeck", *ours.keys]
        return [secret for secret in secrets if secret in text]
