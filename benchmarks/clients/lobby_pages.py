"""The lobby socket of an open page, which reads and counts all that it is sent."""

import asyncio
import json
import random
from typing import Any

from websockets.asyncio.client import ClientConnection

HEARTBEAT_SECONDS = 10

Subscription = dict[str, Any]


def _topics(*names: str) -> list[Subscription]:
    return [{"topic": name} for name in names]


def home_with_chat(released: bool) -> list[Subscription]:
    """In release 0.1.0 that was one page. Now it is what the home page and the chat page follow."""
    if released:
        return _topics("site", "rooms", "friends", "chat")
    lists = _topics("room_rows", "search_rows", "own_rooms", "online")
    chat: Subscription = {"topic": "chat", "merged": True}
    return [*_topics("announcement", "reminders", "bell"), *lists, chat]


def room_page(room: str, released: bool) -> list[Subscription]:
    chat = {"topic": "chat", "room": room}
    if released:
        return [{"topic": "site"}, chat]
    reminders = {"topic": "reminders", "room": room}
    return [*_topics("announcement", "bell"), reminders, chat | {"merged": True}]


class LobbyPage:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket, self.frames, self.bytes = socket, 0, 0
        self._tasks: list[asyncio.Task[None]] = []

    async def follow(self, subscriptions: list[Subscription]) -> "LobbyPage":
        """Returns once the site has taken them all."""
        for subscription in subscriptions:
            await self.send(type="subscribe", **subscription)
        await self.send(type="ping")
        while b'"pong"' not in (frame := await self.socket.recv(decode=False))[:20]:
            assert b'"error"' not in frame[:20], frame
        self._tasks = [asyncio.create_task(work) for work in (self._read(), self._beat())]
        return self

    @property
    def is_open(self) -> bool:
        return not any(task.done() for task in self._tasks)

    async def send(self, **frame: object) -> None:
        await self.socket.send(json.dumps(frame))

    async def _read(self) -> None:
        while True:
            size = len(await self.socket.recv(decode=False))
            self.frames, self.bytes = self.frames + 1, self.bytes + size

    async def _beat(self) -> None:
        await asyncio.sleep(random.uniform(0, HEARTBEAT_SECONDS))
        while True:
            await self.socket.send('{"type":"ping"}')
            await asyncio.sleep(HEARTBEAT_SECONDS)

    def leave(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.socket.transport.abort()
