"""The games of this site: the built-in ones, those of installed packages, then the operator's."""

import logging
import re
import threading
from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points

import msgspec

from games.rules import Text
from games.rules.battleship import Battleship
from games.rules.caro import Caro
from games.rules.contract import AnyGame
from games.rules.four_in_a_row import FourInARow
from games.rules.pig import Pig
from games.rules.three_rings import ThreeRings

ENTRY_POINT_GROUP = "caro.games"
MAX_SEATS = 8
PLATFORM_ACTIONS = frozenset(
    {
        "resign",
        "abort",
        "offer",
        "accept_offer",
        "decline_offer",
        "take_seat",
        "add_bot",
        "clear_seat",
        "start_match",
        "leave_table",
        "return_to_table",
    }
)
_REQUIRED = ("id", "name", "tagline", "options_type", "state_type", "action_types")

logger = logging.getLogger(__name__)


def check_declaration(game: AnyGame) -> None:
    """Refuses a game that would break the pages that list every game."""
    if missing := [name for name in _REQUIRED if not hasattr(game, name)]:
        raise ValueError(f"the class must set {', '.join(missing)}")
    if not isinstance(game.name, Text) or not isinstance(game.tagline, Text):
        raise ValueError("`name` and `tagline` must each be a Text")
    if any(option.required for option in msgspec.structs.fields(game.options_type)):
        raise ValueError("every option needs a default")
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,39}", game.id):
        raise ValueError(f"the id {game.id!r} must be up to 40 small letters, digits, - or _")
    if not 1 <= game.min_seats <= game.max_seats <= MAX_SEATS:
        raise ValueError(f"a game has 1 to {MAX_SEATS} seats")
    if not all(re.fullmatch(r"[a-z0-9_-]{0,20}", name) for name in game.rating_pools):
        raise ValueError("the name of a rating pool must be up to 20 small letters, digits, - or _")
    if name := game.variant_option:
        values = game.option_labels[name].values if name in game.option_labels else None
        if not values or any(len(str(value)) > 40 for value in values):
            raise ValueError(f"`option_labels` must list values of {name!r}, up to 40 letters long")
    if any(kind.__struct_config__.tag_field != "type" for kind in game.action_types):
        raise ValueError("each action must be a Struct tagged in the field `type`")
    tags = {str(kind.__struct_config__.tag) for kind in game.action_types}
    if reserved := tags & PLATFORM_ACTIONS:
        raise ValueError(f"the actions {sorted(reserved)} belong to the platform")


def _packaged_games() -> dict[str, AnyGame]:
    built_in: tuple[AnyGame, ...] = (Caro(), Battleship(), Pig(), ThreeRings(), FourInARow())
    games = {game.id: game for game in built_in}
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
        try:
            game = entry.load()()
            check_declaration(game)
            if game.id in games:
                raise ValueError(f"the id {game.id!r} is taken")
        except Exception:
            logger.exception("The game %s was left out", entry.value)
        else:
            games[game.id] = game
    return games


class _Offered(dict[str, AnyGame]):
    """Indexing still finds a withdrawn game, for work that began while it was on offer."""

    def __missing__(self, game_id: str) -> AnyGame:
        return _withdrawn[game_id]


_withdrawn: dict[str, AnyGame] = {}
_changing = threading.Lock()


class _Catalogue:
    """Replaces its mapping whole, so that readers on any thread need no lock."""

    def __init__(self) -> None:
        self.games = _Offered(_packaged_games())


_catalogue = cache(_Catalogue)


def all_games() -> Mapping[str, AnyGame]:
    return _catalogue().games


def add_game(game: AnyGame, *, replacing: AnyGame | None = None) -> None:
    """Offer a game from now on, in this process. Raises `ValueError` if it cannot be."""
    check_declaration(game)
    with _changing:
        if all_games().get(game.id) not in (None, replacing):
            raise ValueError(f"the id {game.id!r} is taken")
        _catalogue().games = _Offered({**all_games(), game.id: game})


def withdraw_game(game: AnyGame) -> None:
    with _changing:
        _withdrawn[game.id] = game
        kept = {key: other for key, other in all_games().items() if other is not game}
        _catalogue().games = _Offered(kept)
