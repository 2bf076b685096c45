from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class NotificationsConfig(AppConfig):
    name = "lobby.notifications"
    verbose_name = _("Notifications")

    def ready(self) -> None:
        import_module(f"{self.name}.receivers")
        for source in ("challenges", "friends", "results", "turns"):
            import_module(f"{self.name}.sources.{source}")
