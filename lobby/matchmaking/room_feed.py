"""Sends the room list to this process's lobby sockets when it changes.

Reading the database each second costs the same however busy the site is, needs no Redis, and
notices rooms that drop out merely because time passed.
"""

import asyncio
import json

from django.utils import translation

from games.live.socket import JsonSocket
from games.runtime import database
from games.runtime.fan_out import in_turns
from lobby.matchmaking.room_list import BOARDS, RoomList

POLL_SECONDS = 1
#: These frames are large, so moves get their turn after every few.
_SOCKETS_AT_ONCE = 10


class _Feed:
    def __init__(self, topic: str) -> None:
        self.topic = topic
        self.sockets: set[JsonSocket] = set()
        self._rooms: RoomList | None = None
        #: By language, and by the rooms that blocks leave out.
        self._frames: dict[tuple[str, frozenset[str]], str] = {}
        self._turn = asyncio.Lock()

    def _encode(self, rooms: RoomList, language: str, closed: frozenset[str]) -> str:
        with translation.override(language):
            return json.dumps(rooms.frame(self.topic, closed), ensure_ascii=False)

    async def _send(self, socket: JsonSocket, rooms: RoomList) -> None:
        readers = socket.identity.language, rooms.closed_to(socket.identity.user_id)
        if readers not in self._frames:
            self._frames[readers] = await database.read(self._encode, rooms, *readers)
        await socket.send_frame(self._frames[readers])

    async def add(self, socket: JsonSocket) -> None:
        async with self._turn:
            if self._rooms is None or not self.sockets:
                self._rooms, self._frames = await database.read(RoomList.load, self.topic), {}
            self.sockets.add(socket)
            await self._send(socket, self._rooms)

    async def poll(self) -> None:
        if not self.sockets:
            return
        async with self._turn:
            rooms = await database.read(RoomList.load, self.topic)
            if rooms == self._rooms:
                return
            self._rooms, self._frames = rooms, {}
            async for group in in_turns(self.sockets, _SOCKETS_AT_ONCE):
                for socket in group:
                    await self._send(socket, rooms)


feeds = {topic: _Feed(topic) for topic in BOARDS}
