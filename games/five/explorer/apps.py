from importlib import import_module

from django.apps import AppConfig


class ExplorerConfig(AppConfig):
    name = "games.five.explorer"

    def ready(self) -> None:
        import_module("games.five.explorer.feeding")
