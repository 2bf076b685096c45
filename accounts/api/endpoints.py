"""The API's routes about the caller."""

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.models import ApiToken
from accounts.sign_in import guests


class NewGuest(Struct, forbid_unknown_fields=True):
    name: str | None = None


class Guest(Struct):
    id: int
    name: str
    token: str


class Guests(Endpoint):
    authentication_classes = ()

    @documented("create_guest", Guest, body=NewGuest, status=201)
    def post(self, request: Request) -> Response:
        """Make a guest, and a token that acts as that guest."""
        guest = guests.create_guest(request, self.body(NewGuest).name)
        return self.reply(Guest(guest.pk, guest.username, ApiToken.issue(guest)), 201)
