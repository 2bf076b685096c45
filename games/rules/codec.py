"""Games' values to and from JSON data."""

from functools import cache, reduce
from operator import or_
from typing import Any

import msgspec

from games.rules.contract import AnyGame
from games.rules.text import Text


def _in_english(value: object) -> str:
    if isinstance(value, Text):
        return value.render()
    raise TypeError(f"{type(value).__name__} cannot be written as JSON")


def to_data(value: Any) -> Any:
    """`value` exactly as it would be read back from JSON."""
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=_in_english))


@cache
def action_union(game: AnyGame) -> Any:
    return reduce(or_, game.action_types)


def read_action(game: AnyGame, data: Any) -> Any:
    return msgspec.convert(data, action_union(game))


def read_options(game: AnyGame, data: Any) -> Any:
    return msgspec.convert(data, game.options_type)


def read_state(game: AnyGame, text: str) -> Any:
    return msgspec.json.decode(text, type=game.state_type)


def write_json(value: Any) -> str:
    return msgspec.json.encode(value).decode()
