from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class TournamentsConfig(AppConfig):
    name = "lobby.tournaments"
    verbose_name = _("Tournaments")

    def ready(self) -> None:
        import_module("lobby.tournaments.receivers")
        import_module("lobby.tournaments.presenting.small_boards")
        import_module("lobby.tournaments.joining.receivers")
        import_module("lobby.tournaments.commands.moderating")
        import_module("lobby.tournaments.presenting.projector_boards")
