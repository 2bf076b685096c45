from typing import Any

import msgspec
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from games.presenting.translator import Translator
from games.rules import Text
from games.rules.codec import action_union
from games.rules.contract import AnyGame
from games.shown import shown_games


class GameDescription(msgspec.Struct):
    id: str
    name: Text
    min_seats: int
    max_seats: int
    #: Both are JSON Schema.
    options: dict[str, Any]
    actions: dict[str, Any]
    bots: tuple[str, ...]
    #: Other names that a request may use, each for one of `bots`.
    bot_aliases: dict[str, str]
    hints: bool
    clock: Any


def _options_schema(game: AnyGame) -> dict[str, Any]:
    (root,), definitions = msgspec.json.schema_components([game.options_type])
    schema = definitions.pop(root["$ref"].rpartition("/")[2])
    return schema | ({"$defs": definitions} if definitions else {})


class Games(Endpoint):
    @documented("list_games", list[GameDescription])
    def get(self, request: Request) -> Response:
        """The games of this site."""
        games = [
            GameDescription(
                game.id,
                game.name,
                game.min_seats,
                game.max_seats,
                _options_schema(game),
                msgspec.json.schema(action_union(game)),
                game.bot_levels,
                dict(game.bot_aliases),
                game.allows_hints,
                game.default_clock,
            )
            for game in shown_games().values()
        ]
        return Response(Translator().data(games))
