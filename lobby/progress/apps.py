from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ProgressConfig(AppConfig):
    name = "lobby.progress"
    verbose_name = _("Points and the ladder")

    def ready(self) -> None:
        import_module("lobby.progress.earning")
