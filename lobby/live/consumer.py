"""/ws/lobby/"""

from io import BytesIO
from typing import Annotated, Any, Literal

from django.core.handlers.asgi import ASGIRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec import Meta, Struct

from accounts.pages.time_zones import zone_of
from accounts.refusals import Refusal
from games.live.socket import JsonSocket
from games.presenting.translator import Translator
from games.runtime import database
from games.runtime.site_time import clock
from lobby import site_feed
from lobby.chat import chat_feed, messages
from lobby.chat.chat_changes import Change
from lobby.inbox import inbox_feed, reminder_feed
from lobby.inbox.contents import Inbox
from lobby.matchmaking import challenges, quick_match, room_feed
from lobby.profiles import online_sockets


class Ping(Struct, tag="ping"):
    #: Comes back in the `pong`, which so confirms every frame before it.
    id: challenges.RowId | None = None


class Subscribe(Struct, tag="subscribe"):
    topic: Literal[
        "rooms", "games", "chat", "friends", "site", "reminders", "relations", "own_rooms"
    ]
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
        online_sockets.add(self)
        await self.send_json({"type": "ready"})
        if self.identity.user_id:
            inbox_feed.nudge_here([self.user_id])

    async def handle(self, frame: Any) -> None:
        language = self.identity.language
        match frame:
            case Ping():
                await self.send_json({"type": "pong"} | ({"id": frame.id} if frame.id else {}))
            case Subscribe():
                await self.subscribe(frame)
            case Say():
                await chat_feed.spread(await database.run_blocking(self.post, frame))
            case Seek():
                await database.run_blocking(
                    quick_match.enter, self.user_id, frame.queues, language, await clock.now()
                )
                await inbox_feed.nudge([self.user_id])
            case challenges.Request():
                await database.run_blocking(
                    challenges.send, self.user_id, frame, language, await clock.now()
                )
                await inbox_feed.nudge([self.user_id, frame.user])
            case Answer():
                await inbox_feed.answer_challenge(self.user_id, frame.id, accept=frame.accept)

    def post(self, frame: Say) -> messages.Parcel:
        # A mute's refusal gives the time of its end.
        with timezone.override(zone_of(ASGIRequest({**self.scope, "method": "GET"}, BytesIO()))):
            return messages.post(self.user_id, frame.room, frame.text)

    async def subscribe(self, frame: Subscribe) -> None:
        match frame.topic:
            case "chat":
                await chat_feed.listen(self, frame.room, self.chats)
            case "friends" | "relations" | "own_rooms":
                inbox_feed.nudge_here([self.user_id])
                inbox_feed.topics[frame.topic].sockets[self] = None
            case "site":
                site_feed.subscribers[self] = None
            case "reminders":
                reminder_feed.add(self, frame.room)
            case _:
                await room_feed.feeds[frame.topic].add(self)

    async def show_inbox(self, inbox: Inbox) -> None:
        await self.send_frame(Translator(self.identity.language).json(inbox))

    async def hear_history(self, room_id: str | None, lines: list[messages.Line]) -> None:
        await self.send_json({"type": "chat_history", "room": room_id, "lines": lines})

    async def hear(self, parcel: messages.Parcel, frame: str) -> None:
        await self.send_frame(frame)

    async def hear_change(self, change: Change) -> None:
        await self.send_json(change)

    def closed(self) -> None:
        online_sockets.remove(self)
        chat_feed.stop_listening(self, self.chats)
        reminder_feed.remove(self)
        site_feed.subscribers.pop(self, None)
        for topic in inbox_feed.topics.values():
            topic.sockets.pop(self, None)
        for feed in room_feed.feeds.values():
            feed.sockets.discard(self)
