"""A socket with an id and a name, which becomes a guest once it needs to."""

from django.utils import translation
from google.protobuf.message import Message

from accounts.models import User
from accounts.refusals import Refusal
from accounts.sign_in.identity import Identity
from games.runtime import database
from games.runtime.site_time import clock
from lobby.gateways.gateway import Gateway
from lobby.gateways.ratel import clients, wire
from lobby.gateways.ratel import ratel_pb2 as pb


class GuestSocket(Gateway):
    binary = True
    row: int | None = None
    client_id = 0
    name = ""

    async def opened(self) -> None:
        self.row = await database.write(clients.record, None, None, await clock.now())
        self.client_id = clients.id_of(self.row)
        self.name = str(self.client_id)
        await self.respond(pb.ClientConnectResponse(client_id=self.client_id))
        await self.respond(pb.NicknameSetResponse())

    async def respond(self, payload: Message | None) -> None:
        if payload is not None:
            await self.send_frame(wire.encode(payload))

    async def refuse(self, refusal: Refusal) -> None:
        """The protocol has no message for it."""

    async def name_guest(self, nickname: str | None) -> int:
        def named() -> User:
            with translation.override(self.identity.language):
                return clients.name_guest(self.request, self.identity.user_id, nickname)

        guest = await database.run_blocking(named)
        self.name = wire.harmless(guest.username)
        if self.identity.user_id is None:
            await database.write(clients.record, self.row, guest.pk, await clock.now())
            self.become(Identity(guest.pk, self.identity.language))
        return guest.pk

    async def player_id(self) -> int:
        """A client that has dialled again does not repeat its nickname."""
        return self.identity.user_id or await self.name_guest(None)
