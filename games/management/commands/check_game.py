from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.rules.conformance import NotConforming, check_all
from games.rules.registry import all_games


class Command(BaseCommand):
    help = "Runs the conformance suite on an installed game."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", help="the game's id")

    def handle(self, *args: Any, game: str, **options: Any) -> None:
        if game not in all_games():
            raise CommandError(f"There is no game {game!r}. Installed: {', '.join(all_games())}.")
        try:
            played = check_all(all_games()[game])
        except NotConforming as complaint:
            raise CommandError(f"{game} does not conform: {complaint}") from complaint
        self.stdout.write(f"{game} conforms. Matches played: {played}.")
