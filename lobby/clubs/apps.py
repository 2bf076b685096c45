from importlib import import_module

from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "lobby.clubs"

    def ready(self) -> None:
        import_module("lobby.clubs.receivers")
        import_module("lobby.clubs.feed")
        import_module("lobby.clubs.chat")
