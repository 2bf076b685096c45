from importlib import import_module

from django.apps import AppConfig


class ClassListsConfig(AppConfig):
    name = "lobby.class_lists"

    def ready(self) -> None:
        import_module("lobby.class_lists.receivers")
