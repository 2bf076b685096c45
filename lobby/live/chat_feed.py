"""Carries chat to its listeners on every process."""

from typing import Protocol

import msgspec
from django.core.cache import cache
from django.utils.translation import gettext_lazy as _

from accounts.identity import Identity
from accounts.refusals import Refusal
from games.live.crowds import in_turns
from games.live.relay import relay
from games.models import Room
from games.referee import database
from lobby import chat

KIND = "chat"
MAX_CHATS_PER_SOCKET = 10
#: Someone who comes back within this time is not announced again.
NOTICE_SECONDS = 600


class Listener(Protocol):
    identity: Identity

    async def hear_history(self, room_id: str | None, lines: list[chat.Line]) -> None: ...

    async def hear(self, parcel: chat.Parcel, frame: str) -> None:
        """`frame` is the line as JSON, encoded once for everyone."""


_listeners: dict[str | None, set[Listener]] = {}


def _group(room_id: str | None) -> str:
    return f"chat.{room_id or 'lobby'}"


def _notice(user_id: int, room: Room | None) -> chat.Parcel | None:
    is_news = cache.add(f"came:{room or 'lobby'}:{user_id}", True, NOTICE_SECONDS)
    return chat.arrival(user_id, room) if is_news else None


async def listen(socket: Listener, room_id: str | None, joined: set[str | None]) -> None:
    if len(joined | {room_id}) > MAX_CHATS_PER_SOCKET:
        raise Refusal(
            "rate_limited", _("One socket can follow {most} chats."), most=MAX_CHATS_PER_SOCKET
        )
    room, user_id = await database.read(chat.find_room, room_id), socket.identity.user_id
    joined.add(room_id)
    _listeners.setdefault(room_id, set()).add(socket)
    await relay.join(_group(room_id))
    lines = await database.read(chat.history, user_id, room)
    await socket.hear_history(room_id, lines)
    if user_id and (notice := await database.read(_notice, user_id, room)):
        await spread(notice)


def stop_listening(socket: Listener, joined: set[str | None]) -> None:
    for room_id in joined:
        _listeners[room_id].discard(socket)
        if not _listeners[room_id]:
            del _listeners[room_id]
            relay.leave(_group(room_id))


async def _deliver(parcel: chat.Parcel) -> None:
    text = msgspec.json.encode(parcel.line).decode()
    async for group in in_turns(_listeners.get(parcel.line.room, ())):
        for socket in group:
            if socket.identity.user_id not in parcel.hidden_from:
                await socket.hear(parcel, text)


async def spread(parcel: chat.Parcel) -> None:
    relay.publish(_group(parcel.line.room), KIND, msgspec.json.encode(parcel))
    await _deliver(parcel)


def start() -> None:
    relay.handlers[KIND] = lambda body: _deliver(msgspec.json.decode(body, type=chat.Parcel))
