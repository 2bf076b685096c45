from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import Endpoint
from accounts.openapi import documented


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
        return self.reply(Caller(user.pk, user.username, user.is_guest, {}))
