from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class PuzzlesConfig(AppConfig):
    name = "games.five.puzzles"
    verbose_name = _("Puzzles")

    def ready(self) -> None:
        from games.five.puzzles.mistakes import searching  # noqa: F401
