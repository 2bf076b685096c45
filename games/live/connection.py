"""What every socket of the site does, whatever it speaks: identify, limit and contain faults."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, ClassVar

from channels.consumer import AsyncConsumer
from django.conf import settings
from django.db import Error

from accounts.api import strict_json
from accounts.entry import insiders, open_routes
from accounts.refusals import Refusal
from accounts.sign_in.identity import Identity, count_socket, identify_socket, lapsed
from games.live.backpressure import BoundedSender
from games.live.handshakes import identify_in_turn
from games.runtime import database
from games.runtime.daphne_internals import unread_messages
from site_settings.current import site

Message = dict[str, Any]

FRAMES_PER_WINDOW = 150
FRAMES_BEFORE_CLOSING = 1500
WINDOW_SECONDS = 5
#: Daphne lets an application close only with 1000 or 3000-4999, so these mirror HTTP's codes.
TOO_LARGE = 4413

logger = logging.getLogger(__name__)
everyone: set["Connection"] = set()
#: Set when this process is about to stop.
closing_down = asyncio.Event()
#: Every socket on this process that has a user.
signed_in: dict[int, set["Connection"]] = {}


class Connection(AsyncConsumer):
    """Has no channel of its own, and skips Channels' thread hop for each message."""

    #: Whether clients send binary frames or text. A frame of the other kind reads as empty.
    binary: ClassVar[bool] = False
    identity: Identity

    async def __call__(
        self,
        scope: Message,
        receive: Callable[[], Awaitable[Message]],
        send: Callable[[Message], Awaitable[None]],
    ) -> None:
        self.scope, self.base_send = scope, send
        self.is_open, self._window_ends, self._frames = True, 0.0, 0
        self._sender, self._unread = BoundedSender(send), unread_messages(receive)
        await receive()
        if not await self._admit():
            return
        everyone.add(self)
        try:
            await self.guarded(self.opened(), closing=True)
            while self.is_open and (message := await receive())["type"] == "websocket.receive":
                if self.is_open and not closing_down.is_set():
                    await self._receive(message)
        finally:
            self.is_open = False
            everyone.discard(self)
            if user_id := self.identity.user_id:
                signed_in[user_id].discard(self)
                if not signed_in[user_id]:
                    del signed_in[user_id]
            self.closed()

    @property
    def unread_frames(self) -> int:
        return len(self._unread)

    @property
    def unread_bytes(self) -> int:
        return sum(len(frame.get("bytes") or frame.get("text") or "") for frame in self._unread)

    def identify(self) -> Identity:
        """Who the handshake shows. Runs in a thread."""
        return identify_socket(self.scope)

    def become(self, identity: Identity) -> None:
        """A socket may gain a user, but never changes to another."""
        self.identity = identity
        if identity.user_id:
            signed_in.setdefault(identity.user_id, set()).add(self)

    async def _admit(self) -> bool:
        try:
            identity = await identify_in_turn(self.scope["path"], self.identify)
            await count_socket(self.scope, identity)
            if closing_down.is_set():
                raise Refusal.unavailable()
        except (Refusal, Error):
            await self.base_send({"type": "websocket.close"})
            return False
        await self.base_send({"type": "websocket.accept"})
        self.identity = identity
        # After the handshake, which could not say why. A page would try again for ever.
        if refusal := await self._refusal_if_closed():
            await self.expel(refusal)
            return False
        self.become(identity)
        return True

    def is_outsider(self) -> bool:
        """Whether it has no user, on a closed site."""
        is_closed = site().is_closed and not open_routes.is_open_socket(self.scope["path"])
        return is_closed and self.identity.user_id is None

    async def _refusal_if_closed(self) -> Refusal | None:
        """On an open site it waits for nothing, so that a closing cannot miss this socket."""
        if not (site().is_closed and self.identity.user_id):
            return insiders.closed_refusal() if self.is_outsider() else None
        try:
            refusals = await database.read_for_handshake(partial(lapsed, [self.identity]))
        except Error:
            return Refusal.unavailable()
        return refusals.get(self.identity)

    def _count_frame(self) -> int:
        now = time.monotonic()
        if now >= self._window_ends:
            self._window_ends, self._frames = now + WINDOW_SECONDS, 0
        self._frames += 1
        return self._frames if settings.CARO_RATE_LIMITS else 0

    async def _receive(self, message: Message) -> None:
        text, data = message.get("text") or "", message.get("bytes") or b""
        sent = data if self.binary else text.encode()
        count = self._count_frame()
        if len(sent) > strict_json.MAX_BYTES:
            await self.close(TOO_LARGE)
        elif count > FRAMES_BEFORE_CLOSING:
            await self.close(4000 + Refusal.too_fast().status)
        elif count > FRAMES_PER_WINDOW:
            await self.refuse(Refusal.too_fast())
        else:
            await self.guarded(self.received(sent))

    async def guarded(self, work: Awaitable[None], *, closing: bool = False) -> None:
        try:
            await work
        except Exception as error:
            if not isinstance(error, Refusal):
                logger.exception("A message on %s failed", self.scope["path"])
            refusal = error if isinstance(error, Refusal) else Refusal.unavailable()
            await (self.close(4000 + refusal.status) if closing else self.refuse(refusal))

    async def send_frame(self, frame: str | bytes) -> None:
        if self.is_open:
            try:
                await self._sender.send(frame)
            except Exception:
                # Each server has its own error for a socket that is already closing, or too slow.
                self.is_open = False

    async def close(self, code: int) -> None:
        if self.is_open:
            self.is_open = False
            await self.base_send({"type": "websocket.close", "code": code})

    async def expel(self, refusal: Refusal) -> None:
        """The user was banned, their sign-in has ended, or the site is closed to them."""
        await self.close(4000 + refusal.status)

    async def send_off(self) -> None:
        """This process is stopping, and the client should connect again."""
        await self.close(4000 + Refusal.unavailable().status)

    async def opened(self) -> None:
        raise NotImplementedError

    async def received(self, sent: bytes) -> None:
        raise NotImplementedError

    async def refuse(self, refusal: Refusal) -> None:
        raise NotImplementedError

    def closed(self) -> None:
        raise NotImplementedError
