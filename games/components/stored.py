"""Keeps this process's games in step with the components added in the admin."""

import logging
import threading
from datetime import datetime

from games.components.game import Component
from games.components.models import RemoteComponent
from games.rules.registry import add_game, all_games, withdraw_game

REFRESH_SECONDS = 2

logger = logging.getLogger(__name__)

_versions: dict[str, datetime] = {}
_games: dict[str, Component] = {}
_refreshing = threading.Lock()


def is_taken_elsewhere(game_id: str) -> bool:
    """Whether a built-in game, a plug-in or a folder has this id."""
    with _refreshing:
        return game_id in all_games() and game_id not in _games


def _withdraw(game_id: str) -> None:
    if game := _games.pop(game_id, None):
        game.withdrawn = True
        withdraw_game(game)


def _offer(row: RemoteComponent) -> None:
    try:
        game = row.as_game()
        add_game(game, replacing=_games.get(row.game_id))
    except ValueError as error:
        logger.warning("The component %s was left out: %s", row.game_id, error)
        _withdraw(row.game_id)
    else:
        _games[row.game_id] = game


def refresh() -> None:
    """One small query, unless something has changed."""
    enabled = RemoteComponent.objects.filter(enabled=True)
    with _refreshing:
        versions = dict(enabled.values_list("game_id", "changed_at"))
        for game_id in _versions.keys() - versions.keys():
            del _versions[game_id]
            _withdraw(game_id)
        changed = [key for key, version in versions.items() if _versions.get(key) != version]
        for row in enabled.filter(game_id__in=changed).order_by("pk"):
            _offer(row)
            _versions[row.game_id] = row.changed_at
