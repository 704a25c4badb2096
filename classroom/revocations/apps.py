from django.apps import AppConfig


class RevocationsConfig(AppConfig):
    name = "classroom.revocations"

    def ready(self) -> None:
        from classroom.revocations import signals  # noqa: F401
