from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        from games import receivers  # noqa: F401
        from games.rules.registry import all_games

        # Now, before two threads can each build a catalogue of their own.
        all_games()
