"""A colleague who is leaving, and offers two small classes to try a new school year on."""

from classroom.accounts.models import Teacher
from classroom.handover import offers
from classroom.roster.enrolment import create_class

USERNAME = "colleague"
CLASSES = {
    "7A (simulated)": ("Agnes Wiik", "Daniel Osei", "Ingeborg Sæther", "Malte Rask", "Zara Khan"),
    "8A (simulated)": ("Aksel Fjeld", "Elvira Nyman", "Hamid Rezai", "Thea Brekke", "Vidar Palm"),
}


def offer_classes_to(teacher: Teacher) -> None:
    colleague = Teacher.objects.create_user(USERNAME)
    classes = [create_class(colleague, name, pupils) for name, pupils in CLASSES.items()]
    offers.make(colleague, teacher, classes, with_decks=False)
