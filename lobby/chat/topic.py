"""The topic `chat`. One socket may follow several chats."""

import msgspec
from msgspec import Struct

from accounts.sign_in.identity import Identity
from accounts.speech.modes import Speech
from games.live.connection import Connection
from games.presenting.translator import Translator
from games.rules import Text
from lobby.chat import chat_changes, chat_feed, emotes, messages, phrases, places
from lobby.topics import pacing
from lobby.topics.registry import Subscribe, Topic, register


class Choice(Struct):
    id: str
    text: Text


class ChatRules(Struct, tag="chat_rules"):
    room: str | None
    speech: str
    phrases: list[Choice]
    emotes: list[Choice]
    moderator: bool


def _choices(texts: dict[str, Text], *, offered: bool) -> list[Choice]:
    return list(map(Choice, texts, texts.values())) if offered else []


class _JsonListener:
    """A socket of the site's own, as a `Listener`."""

    hears_crowds_arrive = True

    def __init__(self, socket: Connection) -> None:
        self.socket = socket
        self.chats: set[str | None] = set()

    @property
    def identity(self) -> Identity:
        return self.socket.identity

    async def _send(self, frame: object) -> None:
        await self.socket.send_frame(msgspec.json.encode(frame).decode())

    async def hear_rules(self, room_id: str | None, rules: places.Rules) -> None:
        is_room = room_id is not None and not places.is_place(room_id)
        frame = ChatRules(
            room_id,
            rules.speech.value,
            _choices(phrases.PHRASES, offered=rules.speech == Speech.PHRASES),
            _choices(phrases.EMOTES, offered=is_room and rules.speech != Speech.NOTHING),
            self.identity.user_id in rules.moderators,
        )
        await self.socket.send_frame(Translator(self.identity.language).json(frame))

    async def hear_emote(self, emoted: emotes.Emoted) -> None:
        await self._send(emoted)

    async def hear_history(self, room_id: str | None, lines: list[messages.Line]) -> None:
        await self._send({"type": "chat_history", "room": room_id, "lines": lines})

    async def hear(self, parcel: messages.Parcel, frame: str) -> None:
        await self.socket.send_frame(frame)

    async def hear_change(self, change: chat_changes.Change) -> None:
        await self._send(change)


class MergingListener(_JsonListener):
    """In a crowded chat it gets the latest lines in its turn, and is not told who comes in."""

    hears_crowds_arrive = False

    def __init__(self, socket: Connection) -> None:
        super().__init__(socket)
        self._unsent: list[str] = []

    def _take_unsent(self) -> list[str]:
        frames, self._unsent = self._unsent, []
        return frames

    async def _send_unsent(self) -> None:
        if frames := self._take_unsent():
            await self.socket.send_frame(pacing.merged(frames))

    async def hear(self, parcel: messages.Parcel, frame: str) -> None:
        line = parcel.line
        if line.user == self.identity.user_id or not chat_feed.is_crowded(line.room):
            self._unsent.append(frame)
            await self._send_unsent()
        elif line.id is not None:
            self._unsent.append(frame)
            del self._unsent[: -messages.HISTORY]
            pacing.send_in_turn(self.socket, self, self._take_unsent)

    async def hear_change(self, change: chat_changes.Change) -> None:
        # Or a line would come after the news that it was removed.
        await self._send_unsent()
        await super().hear_change(change)


class ChatTopic(Topic):
    name = "chat"
    open_to_pupils = True

    def __init__(self) -> None:
        self._listeners: dict[Connection, _JsonListener] = {}

    async def subscribe(self, socket: Connection, request: Subscribe) -> None:
        kind = MergingListener if request.merged else _JsonListener
        listener = self._listeners.setdefault(socket, kind(socket))
        await chat_feed.listen(listener, request.room, listener.chats)

    def unsubscribe(self, socket: Connection) -> None:
        if listener := self._listeners.pop(socket, None):
            chat_feed.stop_listening(listener, listener.chats)

    def start(self) -> None:
        chat_feed.start()
        pacing.start()


register(ChatTopic())
