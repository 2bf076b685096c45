"""/ws/lobby/"""

from typing import Literal

import msgspec

from games.live.socket import JsonSocket, Ping
from lobby.room_feed import feeds


class Subscribe(msgspec.Struct, tag="subscribe"):
    topic: Literal["rooms", "games"]


class LobbyConsumer(JsonSocket):
    frame_type = Subscribe | Ping

    async def opened(self) -> None:
        await self.send_json({"type": "ready"})

    async def handle(self, frame: Subscribe | Ping) -> None:
        match frame:
            case Subscribe():
                await feeds[frame.topic].add(self)
            case Ping():
                await self.send_json({"type": "pong"})

    def closed(self) -> None:
        for feed in feeds.values():
            feed.sockets.discard(self)
