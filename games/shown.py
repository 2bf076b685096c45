"""The games that the owner lets appear. A hidden game's matches go on, but no new one starts."""

from django.utils.translation import gettext_lazy as _

from accounts.refusals import Refusal
from games.rules.contract import AnyGame
from games.rules.registry import all_games
from site_settings.current import site


def shown_games() -> dict[str, AnyGame]:
    games, hidden = all_games(), site().hidden_games
    # The only one that was shown may have been uninstalled, and the home page needs a game.
    return {key: game for key, game in games.items() if key not in hidden} or dict(games)


def require_shown(game: AnyGame) -> None:
    if game.id not in shown_games():
        raise Refusal("forbidden", _("This site does not offer that game."))
