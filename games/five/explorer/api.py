from typing import Annotated, Literal

import msgspec
from django.db.models import Q
from drf_spectacular.utils import OpenApiParameter
from msgspec import Meta, Struct
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import names
from accounts.api.base import Endpoint
from accounts.api.openapi import documented
from accounts.membership import meeting
from accounts.models import User
from accounts.refusals import Refusal
from games.five.explorer import reading
from games.five.explorer.reading import Among, Exploration, Source
from games.five.study import access, positions

_PARAMETERS = ("rule", "size", "moves", "source", "player", "name", "colour")


class _Filters(Struct):
    source: Source | None = None
    player: Annotated[int, Meta(ge=1, lt=2**31)] | None = None
    name: Annotated[str, Meta(max_length=4 * names.MAX_LENGTH)] | None = None
    colour: Literal["black", "white"] | None = None


class Explorer(Endpoint):
    def among(self) -> Among:
        try:
            asked = msgspec.convert(self.request.GET.dict(), _Filters, strict=False)
        except msgspec.ValidationError as error:
            raise Refusal.malformed(error) from None
        if asked.name is not None or asked.player is not None:
            wanted = Q(pk=asked.player)
            if asked.name is not None:
                wanted = Q(name_key=names.key_of(names.printable(asked.name)))
            # Someone who is unknown, or out of reach, is like a player with no public games.
            found = User.objects.filter(wanted, meeting.met_by(self.caller_id))
            asked.player = found.values_list("pk", flat=True).first() or 0
        source = asked.source or ("all" if asked.player is None else "player")
        if source != "player" and (asked.player is not None or asked.colour):
            raise Refusal.malformed("`player`, `name` and `colour` go with `source=player`")
        if source == "imports" or (source == "player" and asked.player is None):
            return Among(source, self.signed_in().pk, asked.colour)
        return Among(source, asked.player, asked.colour)

    @documented("explore", Exploration, parameters=list(map(OpenApiParameter, _PARAMETERS)))
    def get(self, request: Request) -> Response:
        """The moves that were played in a Caro position, or in any turn or mirror of it."""
        access.check_not_playing(request)
        position, among = positions.from_query(request.GET), self.among()
        with access.helping(request, position.moves, access.LOOK_UPS):
            return self.reply(reading.explore(position, among, self.caller_id))
