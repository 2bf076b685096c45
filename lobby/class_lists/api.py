"""/api/v1/cards/"""

from django.db import transaction
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.friends import lock_users
from accounts.models import ApiToken
from accounts.pages.account_views import MAX_TOKENS
from lobby.class_lists import cards


class TypedCard(Struct, forbid_unknown_fields=True):
    code: str


class CardHolder(Struct):
    id: int
    name: str
    token: str
    #: The page of their game or tournament.
    url: str


class SignIn(Endpoint):
    authentication_classes = ()

    @documented("sign_in_by_card", CardHolder, body=TypedCard, status=201)
    def post(self, request: Request) -> Response:
        """Make a token that acts as a card's player, until the card ends."""
        player = cards.holder_of(request, self.body(TypedCard).code)
        with transaction.atomic():
            lock_users([player.pk])
            cards.mark_used(player)
            token = ApiToken.issue(player.user)
            own = ApiToken.objects.filter(user=player.user).order_by("-pk")
            own.filter(pk__in=list(own.values_list("pk", flat=True)[MAX_TOKENS:])).delete()
        url = cards.destination_of(player.user)
        return self.reply(CardHolder(player.pk, player.name, token, url), 201)
