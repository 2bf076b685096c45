"""What every socket of the site does: identify, limit, parse and refuse."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import Any, ClassVar

import msgspec
from channels.consumer import AsyncConsumer
from channels.exceptions import StopConsumer
from django.conf import settings
from django.db import Error
from django.utils import translation

from accounts import strict_json
from accounts.identity import Identity, identify_socket
from accounts.refusals import Refusal
from games.live.outlet import Outlet
from games.referee import database

Message = dict[str, Any]

FRAMES_PER_WINDOW = 150
FRAMES_BEFORE_CLOSING = 1500
WINDOW_SECONDS = 5
#: Daphne lets an application close only with 1000 or 3000-4999, so these mirror HTTP's codes.
TOO_LARGE = 4413

logger = logging.getLogger(__name__)
everyone: set["JsonSocket"] = set()
#: Set when this process is about to stop.
closing_down = asyncio.Event()
#: Every socket on this process that has a user.
signed_in: dict[int, set["JsonSocket"]] = {}


class Ping(msgspec.Struct, tag="ping"):
    pass


class JsonSocket(AsyncConsumer):
    """Has no channel of its own, and skips Channels' thread hop for each message."""

    #: A tagged union of the frames that clients may send.
    frame_type: ClassVar[Any]
    identity: Identity

    async def __call__(
        self,
        scope: Message,
        receive: Callable[[], Awaitable[Message]],
        send: Callable[[Message], Awaitable[None]],
    ) -> None:
        self.scope, self.base_send = scope, send
        self._open, self._window_ends, self._frames = True, 0.0, 0
        self._outlet = Outlet(send)
        await receive()
        if not await self._admit():
            return
        everyone.add(self)
        if user_id := self.identity.user_id:
            signed_in.setdefault(user_id, set()).add(self)
        try:
            await self._guarded(self.opened(), closing=True)
            while self._open and (message := await receive())["type"] == "websocket.receive":
                if self._open and not closing_down.is_set():
                    await self._receive(message.get("text"))
        finally:
            self._open = False
            everyone.discard(self)
            if user_id:
                signed_in[user_id].discard(self)
                if not signed_in[user_id]:
                    del signed_in[user_id]
            self.closed()

    async def _admit(self) -> bool:
        try:
            self.identity = await database.read(identify_socket, self.scope)
            if closing_down.is_set():
                raise Refusal.unavailable()
        except (Refusal, Error):
            await self.base_send({"type": "websocket.close"})
            return False
        await self.base_send({"type": "websocket.accept"})
        return True

    def _count_frame(self) -> int:
        now = time.monotonic()
        if now >= self._window_ends:
            self._window_ends, self._frames = now + WINDOW_SECONDS, 0
        self._frames += 1
        return self._frames if settings.CARO_RATE_LIMITS else 0

    async def _receive(self, text: str | None) -> None:
        sent, count = (text or "").encode(), self._count_frame()
        if len(sent) > strict_json.MAX_BYTES:
            await self.close(TOO_LARGE)
        elif count > FRAMES_BEFORE_CLOSING:
            await self.close(4000 + Refusal.too_fast().status)
        elif count > FRAMES_PER_WINDOW:
            await self.refuse(Refusal.too_fast())
        else:
            await self._guarded(self._parse_and_handle(sent))

    async def _parse_and_handle(self, sent: bytes) -> None:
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

    async def _guarded(self, work: Awaitable[None], *, closing: bool = False) -> None:
        try:
            await work
        except Exception as error:
            if not isinstance(error, Refusal):
                logger.exception("A message on %s failed", self.scope["path"])
            refusal = error if isinstance(error, Refusal) else Refusal.unavailable()
            await (self.close(4000 + refusal.status) if closing else self.refuse(refusal))

    async def send_text(self, text: str) -> None:
        if self._open:
            try:
                await self._outlet.send(text)
            except Exception:
                # Each server has its own error for a socket that is already closing, or too slow.
                self._open = False

    async def send_json(self, frame: object) -> None:
        await self.send_text(msgspec.json.encode(frame).decode())

    async def refuse(self, refusal: Refusal, **fields: object) -> None:
        with translation.override(self.identity.language):
            frame = {"type": "error", **refusal.body(), **fields}
        await self.send_json(frame)

    async def close(self, code: int) -> None:
        if self._open:
            self._open = False
            await self.base_send({"type": "websocket.close", "code": code})

    async def opened(self) -> None:
        raise NotImplementedError

    async def handle(self, frame: Any) -> None:
        raise NotImplementedError

    def closed(self) -> None:
        raise NotImplementedError


class UnknownPath(AsyncConsumer):
    channel_layer_alias = None

    async def websocket_connect(self, message: Message) -> None:
        await self.send({"type": "websocket.close"})

    async def websocket_disconnect(self, message: Message) -> None:
        raise StopConsumer
