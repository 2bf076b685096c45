from django.apps import AppConfig
from django.conf import settings
from django.utils.translation import gettext_lazy as _


class StudyConfig(AppConfig):
    name = "games.five.study"
    verbose_name = _("Study")

    def ready(self) -> None:
        from games.five.study.reviews import reviewing  # noqa: F401
        from games.five.study.running_games import check_room
        from games.five.study.sharing.event_files import SGF
        from games.presenting import match_files
        from games.referee.fair_play import computer_wanted
        from games.rules.caro import Caro
        from games.rules.values import OUTSIDE_ENGINE

        computer_wanted.connect(check_room, sender=Caro)
        Caro.bot_levels += tuple(OUTSIDE_ENGINE + name for name in settings.CARO_ENGINES)
        match_files.offer(Caro.id, "sgf", SGF)
