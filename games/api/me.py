from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from games.models import Rating
from games.rules.registry import all_games


class Caller(Struct):
    id: int
    name: str
    guest: bool
    ratings: dict[str, int]


class Me(Endpoint):
    @documented("get_me", Caller)
    def get(self, request: Request) -> Response:
        """Who the caller is."""
        user = self.signed_in()
        earned = dict(user.rating_set.values_list("game", "value"))
        rated_games = () if user.is_guest else all_games()
        ratings = {game: earned.get(game, Rating.START) for game in rated_games}
        return self.reply(Caller(user.pk, user.username, user.is_guest, ratings))
