from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games import receivers  # noqa: F401
        from games.rules.registry import all_games

        # Now, before two threads can each build a catalogue of their own.
        all_games()
