"""/ws/rooms/ROOM/. `JsonSocket` identifies the client, and calls `handle` with each frame."""

from typing import Any
from urllib.parse import parse_qs

import msgspec

from games.live import attendance
from games.live.socket import JsonSocket, Ping
from games.live.viewers import FrameViewer
from games.referee import commands
from games.referee.judging.actions import Act
from games.referee.store import cache
from games.runtime.site_time import clock


class ActFrame(Act, frozen=True, tag="act"):
    #: Asks for an `ack` frame, since a state does not say whose action it answers.
    ack: bool = False


class Sync(msgspec.Struct, tag="sync"):
    pass


def _outage() -> dict[str, object]:
    return {} if clock.is_running else {"outage": True}


class RoomConsumer(JsonSocket):
    frame_type = ActFrame | Ping | Sync
    viewer: FrameViewer | None = None

    @property
    def room_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["room_id"])

    async def opened(self) -> None:
        await commands.view(self.room_id, self.identity.user_id, self.identity.circle)
        await self.send_json({"type": "ready"})
        wants_presence = parse_qs(self.scope["query_string"]).get(b"presence") == [b"on"]
        self.viewer = FrameViewer(self.identity, self.send_frame, wants_presence)
        # From here on, `hub.broadcast` hands every change of the room to this viewer.
        await attendance.enter(self.room_id, self.viewer)

    async def handle(self, frame: ActFrame | Ping | Sync) -> None:
        assert self.viewer is not None
        match frame:
            case ActFrame():
                room, changed = await commands.act(self.room_id, self.identity.user_id, frame)
                # A change comes back through the hub, as it does to everyone in the room.
                if not changed:
                    await self.viewer.show(room)
                if frame.ack:
                    await self.send_json({"type": "ack", "id": frame.id})
            case Ping():
                await commands.reconnect(self.room_id, self.identity.user_id)
                room = cache.peek(self.room_id) or await commands.load(self.room_id)
                await self.send_json({"type": "pong", "seq": room.seq, **_outage()})
            case Sync():
                await self.viewer.show(await commands.load(self.room_id))

    def about(self, frame: Any) -> dict[str, object]:
        named = {"id": frame.id} if isinstance(frame, ActFrame) and frame.id else {}
        return {**named, **_outage()}

    def closed(self) -> None:
        if self.viewer is not None:
            attendance.leave(self.room_id, self.viewer)
