from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LobbyConfig(AppConfig):
    name = "lobby"
    verbose_name = _("Lobby")

    def ready(self) -> None:
        from accounts import signals
        from lobby import online
        from lobby.live.desk_feed import on_relations_changed

        signals.asking_who_is_online.connect(online.some_names)
        signals.relations_changed.connect(on_relations_changed)
