"""The site's own sockets, which speak JSON."""

from typing import Any, ClassVar

import msgspec
from channels.consumer import AsyncConsumer
from channels.exceptions import StopConsumer
from django.utils import translation

from accounts.api import strict_json
from accounts.refusals import Refusal
from games.live.connection import Connection, Message


class Ping(msgspec.Struct, tag="ping"):
    pass


class JsonSocket(Connection):
    #: A tagged union of the frames that clients may send.
    frame_type: ClassVar[Any]

    async def received(self, sent: bytes) -> None:
        if not sent:
            raise Refusal.malformed("expected a text frame of JSON")
        frame = strict_json.read(sent, self.frame_type)
        try:
            await self.handle(frame)
        except Refusal as refusal:
            await self.refuse(refusal, **self.about(frame))

    def about(self, frame: Any) -> dict[str, object]:
        """The fields that tie an error to the frame that caused it."""
        return {"about": frame.__struct_config__.tag}

    async def send_json(self, frame: object) -> None:
        await self.send_frame(msgspec.json.encode(frame).decode())

    async def refuse(self, refusal: Refusal, **fields: object) -> None:
        with translation.override(self.identity.language):
            frame = {"type": "error", **refusal.body(), **fields}
        await self.send_json(frame)

    async def expel(self, refusal: Refusal) -> None:
        await self.refuse(refusal, about="access")
        await super().expel(refusal)

    async def handle(self, frame: Any) -> None:
        raise NotImplementedError


class UnknownPath(AsyncConsumer):
    channel_layer_alias = None

    async def websocket_connect(self, message: Message) -> None:
        await self.send({"type": "websocket.close"})

    async def websocket_disconnect(self, message: Message) -> None:
        raise StopConsumer
