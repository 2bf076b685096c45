"""The topic `chat`. One socket may follow several chats."""

import msgspec

from accounts.sign_in.identity import Identity
from games.live.connection import Connection
from lobby.chat import chat_changes, chat_feed, messages
from lobby.topics.registry import Subscribe, Topic, register


class _JsonListener:
    """A socket of the site's own, as a `Listener`."""

    def __init__(self, socket: Connection) -> None:
        self.socket = socket
        self.chats: set[str | None] = set()

    @property
    def identity(self) -> Identity:
        return self.socket.identity

    async def _send(self, frame: object) -> None:
        await self.socket.send_frame(msgspec.json.encode(frame).decode())

    async def hear_history(self, room_id: str | None, lines: list[messages.Line]) -> None:
        await self._send({"type": "chat_history", "room": room_id, "lines": lines})

    async def hear(self, parcel: messages.Parcel, frame: str) -> None:
        await self.socket.send_frame(frame)

    async def hear_change(self, change: chat_changes.Change) -> None:
        await self._send(change)


class ChatTopic(Topic):
    name = "chat"
    open_to_pupils = True

    def __init__(self) -> None:
        self._listeners: dict[Connection, _JsonListener] = {}

    async def subscribe(self, socket: Connection, request: Subscribe) -> None:
        listener = self._listeners.setdefault(socket, _JsonListener(socket))
        await chat_feed.listen(listener, request.room, listener.chats)

    def unsubscribe(self, socket: Connection) -> None:
        if listener := self._listeners.pop(socket, None):
            chat_feed.stop_listening(listener, listener.chats)

    def start(self) -> None:
        chat_feed.start()


register(ChatTopic())
