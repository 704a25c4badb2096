from django.apps import AppConfig
from django.db.models.signals import m2m_changed


class PlayConfig(AppConfig):
    name = "classroom.play"

    def ready(self) -> None:
        from classroom.play.leaving import on_classes_changed
        from classroom.roster.models import Student

        m2m_changed.connect(on_classes_changed, Student.classes.through)
