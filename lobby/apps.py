from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "lobby"

    def ready(self) -> None:
        from accounts import signals
        from lobby import online
        from lobby.live.desk_feed import on_relations_changed

        signals.asking_who_is_online.connect(online.some_names)
        signals.relations_changed.connect(on_relations_changed)
