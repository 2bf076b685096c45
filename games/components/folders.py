"""The components in CARO_COMPONENTS_DIR, one to a folder."""

import logging
import os
from pathlib import Path

from games.components.config import Config, read_config, read_page
from games.components.game import Component, make_game
from games.components.local import LocalTransport
from games.components.protocol import Transport
from games.components.remote import RemoteTransport, check_url
from games.rules.registry import add_game

logger = logging.getLogger(__name__)


def _transport(folder: Path, config: Config) -> Transport:
    if config.app_type == "EXTERNAL":
        check_url(config.url)
        return RemoteTransport(config.url, config.timeout)
    logic = folder.absolute() / "logic"
    if not logic.is_file() or not os.access(logic, os.X_OK):
        raise ValueError("`logic` is missing or not executable")
    return LocalTransport(logic, config.timeout)


def load(folder: Path) -> Component:
    """Raises `OSError` or `ValueError` for a folder that holds no usable component."""
    config, page = read_config((folder / "config.json").read_bytes()), folder / "page.html"
    html = read_page(page.read_bytes()) if page.exists() else ""
    return make_game(config, _transport(folder, config), html)


def add_all(root: Path) -> None:
    for folder in sorted(root.iterdir()):
        try:
            if folder.is_dir() and not folder.name.startswith("."):
                add_game(load(folder))
        except (OSError, ValueError) as error:
            logger.warning("The component in %s was left out: %s", folder, error)
