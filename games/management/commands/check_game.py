from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.components.game import Component
from games.rules.conformance import NotConforming, check_all
from games.rules.registry import all_games


class Command(BaseCommand):
    help = "Runs the conformance suite on an installed game."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", help="the game's id")
        parser.add_argument(
            "--exhaustive",
            action="store_true",
            help="play every table and inspect every step, however long that takes",
        )

    def handle(self, *args: Any, game: str, exhaustive: bool, **options: Any) -> None:
        if (found := all_games().get(game)) is None:
            raise CommandError(f"There is no game {game!r}. Installed: {', '.join(all_games())}.")
        if isinstance(found, Component):
            raise CommandError(
                f"{game} is a component, which lists no moves. Suggest some to check_opaque_game, "
                "as in docs/components.md."
            )
        try:
            played = check_all(found, exhaustive=exhaustive, report=self.show)
        except NotConforming as complaint:
            lines = [f"{game} does not conform: {complaint}", *getattr(complaint, "__notes__", [])]
            raise CommandError("\n".join(lines)) from complaint
        self.stdout.write(f"{game} conforms. Matches played: {played}.")

    def show(self, progress: str) -> None:
        self.stdout.write(progress)
        self.stdout.flush()
