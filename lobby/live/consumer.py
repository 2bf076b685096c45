"""/ws/lobby/"""

from typing import Annotated, Any, Literal

from django.utils.translation import gettext_lazy as _
from msgspec import Meta, Struct

from accounts.refusals import Refusal
from games.live.socket import JsonSocket, Ping
from games.presenting.reader import Reader
from games.referee import database
from games.referee.site_time import clock
from lobby import challenges, chat, quick_match
from lobby.desks import Desk
from lobby.live import chat_feed, desk_feed, registry, room_feed, site_feed


class Subscribe(Struct, tag="subscribe"):
    topic: Literal["rooms", "games", "chat", "friends", "site"]
    room: str | None = None


class Say(Struct, tag="say"):
    text: str
    room: str | None = None


class Seek(Struct, tag="seek"):
    """Replaces the user's whole search. No queues cancels it."""

    queues: Annotated[list[quick_match.Queue], Meta(max_length=50)]


class Answer(Struct, tag="answer_challenge"):
    id: challenges.RowId
    accept: bool


class LobbyConsumer(JsonSocket):
    frame_type = Subscribe | Say | Seek | challenges.Request | Answer | Ping

    def __init__(self) -> None:
        self.chats: set[str | None] = set()

    @property
    def user_id(self) -> int:
        if self.identity.user_id is None:
            raise Refusal("unauthenticated", _("Sign in, or play a game first."))
        return self.identity.user_id

    async def opened(self) -> None:
        registry.add(self)
        await self.send_json({"type": "ready"})
        if self.identity.user_id:
            desk_feed.nudge_here([self.user_id])

    async def handle(self, frame: Any) -> None:
        language = self.identity.language
        match frame:
            case Ping():
                await self.send_json({"type": "pong"})
            case Subscribe():
                await self.subscribe(frame)
            case Say():
                await chat_feed.spread(
                    await database.aside(chat.post, self.user_id, frame.room, frame.text)
                )
            case Seek():
                await database.aside(
                    quick_match.enter, self.user_id, frame.queues, language, await clock.now()
                )
                await desk_feed.nudge([self.user_id])
            case challenges.Request():
                await database.aside(
                    challenges.send, self.user_id, frame, language, await clock.now()
                )
                await desk_feed.nudge([self.user_id, frame.user])
            case Answer():
                await desk_feed.answer_challenge(self.user_id, frame.id, accept=frame.accept)

    async def subscribe(self, frame: Subscribe) -> None:
        match frame.topic:
            case "chat":
                await chat_feed.listen(self, frame.room, self.chats)
            case "friends":
                desk_feed.nudge_here([self.user_id])
                desk_feed.wanting_friends.add(self)
            case "site":
                site_feed.subscribers[self] = None
            case _:
                await room_feed.feeds[frame.topic].add(self)

    async def show_desk(self, desk: Desk) -> None:
        await self.send_frame(Reader(self.identity.language).json(desk))

    async def hear_history(self, room_id: str | None, lines: list[chat.Line]) -> None:
        await self.send_json({"type": "chat_history", "room": room_id, "lines": lines})

    async def hear(self, parcel: chat.Parcel, frame: str) -> None:
        await self.send_frame(frame)

    def closed(self) -> None:
        registry.remove(self)
        chat_feed.stop_listening(self, self.chats)
        site_feed.subscribers.pop(self, None)
        for feed in room_feed.feeds.values():
            feed.sockets.discard(self)
