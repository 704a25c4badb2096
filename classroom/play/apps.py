from django.apps import AppConfig
from django.db.models.signals import m2m_changed, post_delete, post_migrate, pre_delete


class PlayConfig(AppConfig):
    name = "classroom.play"

    def ready(self) -> None:
        from classroom.play.leaving import on_classes_changed
        from classroom.play.log import days, recounting
        from classroom.play.models import Table
        from classroom.roster.models import Student

        m2m_changed.connect(on_classes_changed, Student.classes.through)
        pre_delete.connect(days.before_table_is_deleted, Table)
        post_delete.connect(days.after_table_is_deleted, Table)
        post_migrate.connect(recounting.after_migrating, self)
