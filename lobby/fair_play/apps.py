from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class FairPlayConfig(AppConfig):
    name = "lobby.fair_play"
    verbose_name = _("Fair play")

    def ready(self) -> None:
        for module in ("cases", "marking"):
            import_module(f"{self.name}.{module}")
