"""What the gateways' sockets share: no cookies, one table at a time, one thing at a time."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from accounts.refusals import Refusal
from accounts.sign_in.identity import Identity, identify_stranger, strangers_request
from games.live import attendance
from games.live.connection import FRAMES_BEFORE_CLOSING, Connection
from games.live.viewers import GatewayViewer
from games.referee import commands
from games.referee.judging.actions import Act, DeclineOffer
from games.referee.judging.snapshot import RoomSnapshot
from games.rules import Event
from games.rules.codec import to_data
from games.runtime import background
from lobby.inbox.contents import Inbox
from lobby.inbox.inbox_feed import inboxes
from lobby.profiles import online_sockets

MOST_UNREAD_BYTES = 256 * 1024

OnNews = Callable[[RoomSnapshot, Sequence[Event]], Awaitable[None]]


async def act(room: RoomSnapshot, user_id: int | None, action: Any) -> RoomSnapshot:
    """Neither protocol names a position, so `room` stands for what the player saw."""
    after, _changed = await commands.act(room.id, user_id, Act(room.seq, to_data(action)))
    return after


async def decline_offers(room: RoomSnapshot, user_id: int | None) -> None:
    """Including the user's own, so that nobody accepts a rematch with someone who has gone."""
    if room.match and room.seat_of(user_id) in room.people_seats:
        for offer in room.match.progress.offers:
            await act(room, user_id, DeclineOffer(offer.id))


class Gateway(Connection):
    """These clients keep no state of their own to heal from, so order matters.

    A client's frames and its table's news therefore take turns.
    """

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._following: tuple[str, GatewayViewer] | None = None

    def identify(self) -> Identity:
        return identify_stranger(self.scope)

    def become(self, identity: Identity) -> None:
        super().become(identity)
        online_sockets.add(self)
        if identity.user_id:
            inboxes.add(self, identity.user_id)

    @property
    def request(self) -> HttpRequest:
        return strangers_request(self.scope)

    async def received(self, sent: bytes) -> None:
        # Pauses and passwords take time, in which frames can pile up faster than they are counted.
        if settings.CARO_RATE_LIMITS and (
            self.unread_frames > FRAMES_BEFORE_CLOSING or self.unread_bytes > MOST_UNREAD_BYTES
        ):
            await self.close(4000 + Refusal.too_fast().status)
            return
        async with self._turn:
            await self.handle(sent)

    def soon(self, work: Callable[[], Awaitable[None]]) -> None:
        """After whatever this socket is doing, if it is still open then."""

        async def in_turn() -> None:
            async with self._turn:
                if self.is_open:
                    await self.guarded(work())

        background.spawn(in_turn())

    async def follow(self, room_id: str, on_news: OnNews) -> None:
        """Count as present in the room, and hear how it stands and then of every change."""

        async def pass_on(room: RoomSnapshot, events: Sequence[Event]) -> None:
            if self._following == (room_id, viewer):
                await on_news(room, events)

        self.stop_following()
        if not self.is_open:
            return
        viewer = GatewayViewer(self.identity, lambda *news: self.soon(partial(pass_on, *news)))
        self._following = (room_id, viewer)
        await attendance.enter(room_id, viewer)

    def stop_following(self) -> None:
        if self._following:
            attendance.leave(*self._following)
            self._following = None

    def closed(self) -> None:
        self.stop_following()
        online_sockets.remove(self)
        inboxes.unsubscribe(self)

    async def show_inbox(self, inbox: Inbox) -> None:
        """Only for a protocol that can show challenges."""

    async def handle(self, sent: bytes) -> None:
        raise NotImplementedError
