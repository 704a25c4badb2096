"""The demo's class. The names are made up, and so is how each pupil thinks."""

from dataclasses import dataclass
from itertools import cycle
from random import Random

from classroom.accounts.models import Teacher
from classroom.roster.enrolment import create_class
from classroom.roster.models import SchoolClass, Student
from games.engine.model_pupil import ModelPupil

TEACHER = "demo"
CLASS = "9B (simulated)"
NAMES = (
    "Alva Lindqvist", "Amir Haddad", "Astrid Nygård", "Axel Sjöberg", "Ebba Holm", "Eirik Bråten",
    "Elias Virtanen", "Emil Strand", "Fatima Warsame", "Filip Nowak", "Frida Løken", "Hanna Ek",
    "Henrik Aas", "Ida Rønning", "Isak Moen", "Jonas Dahl", "Leah Tesfay", "Linnéa Åkesson",
    "Liv Sandvik", "Maja-Lisa von Essen", "Minh Tran", "Noah Berg", "Nora Berg", "Omar D'Souza",
    "Saga Öberg", "Sara Utsi", "Sølvi Haugen", "Tuva Myhre", "Viktor Lund", "Yusuf Aydın",
    "Åke Forsberg", "Øystein Vik",
)  # fmt: skip
HABITS = (
    "minus-bracket", "distribute-first-only", "no-reciprocal", "minus-bracket", None, "add-across",
    "multiply-exponents", "add-across", "cancel-one-term", None,
)  # fmt: skip
# Every so many pupils, one is seldom in the lessons.
SELDOM_THERE = 13


@dataclass(frozen=True)
class Character:
    pupil: Student
    error: float
    habit: str | None
    think_ms: int
    attendance: float

    def after(self, lessons_on_the_deck: int) -> ModelPupil:
        left = 0.65**lessons_on_the_deck
        return ModelPupil(
            self.error * left,
            planted=self.habit,
            habit=0.55 + 0.3 * left,
            think_ms=round(self.think_ms * 0.9**lessons_on_the_deck),
        )


def create(size: int = len(NAMES)) -> SchoolClass:
    return create_class(Teacher.objects.create_user(TEACHER), CLASS, NAMES[:size])


def characters_of(school_class: SchoolClass, chance: Random) -> list[Character]:
    pupils = enumerate(school_class.students.order_by("pk"), start=1)
    return [
        Character(
            pupil=pupil,
            error=chance.triangular(0.02, 0.55, 0.1),
            habit=habit,
            think_ms=chance.randrange(8000, 18_000),
            attendance=0.95 if number % SELDOM_THERE else 0.1,
        )
        for (number, pupil), habit in zip(pupils, cycle(HABITS))
    ]
