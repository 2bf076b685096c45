from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts.signals import appearance_changed
        from games.referee.company import refresh_rooms_of

        appearance_changed.connect(refresh_rooms_of)
