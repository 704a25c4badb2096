from django.apps import AppConfig
from django.db.models.signals import m2m_changed, post_delete


class AssignmentsConfig(AppConfig):
    name = "classroom.assignments"

    def ready(self) -> None:
        from classroom.assignments import assigning
        from classroom.assignments.models import Assignment
        from classroom.roster.models import Student

        m2m_changed.connect(assigning.on_classes_changed, Student.classes.through)
        post_delete.connect(assigning.after_deletion, Assignment)
