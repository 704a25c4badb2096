"""A lesson in which two teachers and their pupils do things at random."""

from django.urls import reverse
from django.utils import timezone

from classroom.play import lessons, tables
from classroom.play.conditions import conditions_of
from classroom.play.log import move_log
from classroom.play.models import Match
from classroom.roster import enrolment
from classroom.roster.models import Student
from tests.tables import best_move, position_of, setup_for, wrong_answer

# How often each is done.
STEPS = {
    "play": 16, "arrive": 3, "make_tables": 4, "move_pupil": 5, "deal": 2, "end_table": 1,
    "practise": 1, "regroup": 1, "class_rules": 1, "table_rules": 2, "stand_in": 2, "give_back": 1,
    "send_away": 1, "pause": 1, "end_tables": 0.5, "take_out": 0.5, "switch_game": 0.5,
}  # fmt: skip


class RandomLesson:
    def __init__(self, school_class, dashboards, chance, length=""):
        self.chance, self.dashboards = chance, dashboards
        self.game = "eights"
        self.lesson = lessons.start(school_class, self._setup(), table_size=3, length=length)
        self.ended_play_at = []
        """The matches at which a teacher ended play in the last step, or "all"."""

    def step(self):
        self.ended_play_at = []
        self.lesson.refresh_from_db()
        [name] = self.chance.choices(list(STEPS), list(STEPS.values()))
        if name in ("deal", "end_table", "practise"):
            self._tap_a_table(name)
        elif name in ("stand_in", "give_back", "send_away"):
            self.tap(name, self._pupil().pk)
        elif name in ("make_tables", "regroup"):
            self.tap(name)
        else:
            getattr(self, name)()
        return name

    def tap(self, name, *route, **data):
        url = reverse(f"play:{name}", args=[self.lesson.pk, *route])
        assert self.chance.choice(self.dashboards).post(url, data).status_code == 200

    def arrive(self):
        late = self.lesson.school_class.students.filter(last_seen=None).order_by("pk").first()
        Student.objects.filter(pk=late and late.pk).update(last_seen=timezone.now())

    def move_pupil(self):
        to = self.chance.choice(["new", *self.lesson.plans.values_list("number", flat=True)])
        self.tap("move_pupil", self._pupil().pk, to=to, when=self.chance.choice(["now", "next"]))

    def class_rules(self):
        at_once = self.chance.random() < 0.5
        tables.apply_settings(
            self.lesson.school_class, self._setup(), 3, "mixed", self.lesson.length, at_once=at_once
        )

    def table_rules(self):
        if plan := self._plan():
            tables.set_own_setup(plan, self._setup())

    def switch_game(self):
        self.game = "nine-alike" if self.game == "eights" else "eights"
        self.ended_play_at = "all"
        self.class_rules()

    def pause(self):
        self.tap("resume" if self.lesson.paused else "pause")

    def end_tables(self):
        self.ended_play_at = "all"
        self.tap("end_tables")

    def take_out(self):
        if self.lesson.school_class.students.count() > 5:
            enrolment.take_out(self.lesson.school_class, self._pupil())

    def play(self):
        """As a live table stores them: a bot's moves have no token, and a pause stops all."""
        if self.lesson.paused:
            self.pause()
        elif under_way := list(Match.objects.filter(ended=None).order_by("pk")):
            match = self.chance.choice(under_way)
            position, bots = position_of(match), conditions_of(match).bots
            for _ in range(self.chance.choice([3, 60])):
                if not position.result:
                    entry = self._entry(position)
                    token = "" if entry.seat is None or entry.seat in bots else "tapped"
                    assert move_log.append([move_log.next_move(match.pk, position, entry, token)])[
                        0
                    ]
                    position.append(entry)

    def _entry(self, position):
        now, is_eights = position.last_at + 10_000, position.game.id == "eights"
        seat = (
            position.state.turn if is_eights else self.chance.randrange(len(position.state.seats))
        )
        move = best_move(position, seat)
        if is_eights and self.chance.random() < 0.15:
            move = wrong_answer(position, seat) or move
        if move is None or move["do"] == "start":
            return position.expire(max(position.deadline, position.last_at), self.chance)
        return position.decide(seat, position.read_move(move), now, self.chance)

    def _tap_a_table(self, name):
        if plan := self._plan():
            self.tap(name, plan.number, seen=plan.table_id or "")
            if name == "end_table":
                self.ended_play_at = list(Match.objects.filter(table=plan.table_id))

    def _setup(self):
        if self.game == "nine-alike":
            return setup_for(self.game, level="1")
        target, timer = (str(self.chance.choice(of)) for of in ([3, 5, 8], [30, 60, 90]))
        return setup_for(level="1", target=target, timer=timer)

    def _pupil(self):
        return self.chance.choice(list(self.lesson.school_class.students.order_by("pk")))

    def _plan(self):
        return self.chance.choice(list(self.lesson.plans.all()) or [None])
