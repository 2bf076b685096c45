from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from games.models import Rating
from games.ratings.pools import all_pools


class Caller(Struct):
    id: int
    name: str
    guest: bool
    #: By pool: a game's id, or for one of its other ratings the id, a colon and a name.
    ratings: dict[str, int]
    #: The keys of the ratings that have had fewer than ten matches.
    provisional: list[str]
    bot: bool


class Me(Endpoint):
    @documented("get_me", Caller)
    def get(self, request: Request) -> Response:
        """Who the caller is."""
        user = self.signed_in()
        earned = {rating.game: rating for rating in user.rating_set.all()}
        own = {key: earned.get(key, Rating()) for key in (() if user.is_guest else all_pools())}
        ratings = {key: rating.value for key, rating in own.items()}
        provisional = [key for key, rating in own.items() if rating.is_provisional]
        return self.reply(
            Caller(user.pk, user.username, user.is_guest, ratings, provisional, user.is_bot)
        )
