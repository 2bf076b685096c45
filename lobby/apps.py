from importlib import import_module

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

TOPIC_MODULES = (
    "chat.topic",
    "inbox.inbox_feed",
    "inbox.reminder_feed",
    "matchmaking.room_feed",
    "matchmaking.search_feed",
    "profiles.friend_feed",
    "bots.listing",
    "site_feed",
)


class LobbyConfig(AppConfig):
    name = "lobby"
    verbose_name = _("Lobby")

    def ready(self) -> None:
        for module in ("receivers", *TOPIC_MODULES):
            import_module(f"lobby.{module}")
