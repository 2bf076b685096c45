"""/ws/lobby/"""

from collections.abc import Callable
from io import BytesIO
from typing import Annotated, Any, TypeVar

from django.core.handlers.asgi import ASGIRequest
from django.utils import timezone
from msgspec import Meta, Struct

from accounts.pages.time_zones import zone_of
from games.live.socket import JsonSocket
from games.runtime import database
from games.runtime.site_time import clock
from lobby.chat import chat_feed, emotes, messages
from lobby.inbox.inbox_feed import inboxes
from lobby.matchmaking import answering, challenges, joining, quick_match
from lobby.profiles import online_sockets
from lobby.topics.registry import Subscribe, find_topic, topics, user_of

T = TypeVar("T")


class Ping(Struct, tag="ping"):
    #: Comes back in the `pong`, which so confirms every frame before it.
    id: challenges.RowId | None = None


class Say(Struct, tag="say"):
    text: str = ""
    room: str | None = None
    #: A set phrase's id, in place of `text`.
    phrase: str | None = None


class Emote(Struct, tag="emote"):
    room: str
    emote: str


class RemoveMessage(Struct, tag="remove_message"):
    room: str
    id: challenges.RowId


class Seek(Struct, tag="seek"):
    """Replaces the user's whole search. No queues cancels it."""

    queues: Annotated[list[quick_match.Queue], Meta(max_length=50)]
    background: bool = False


class Answer(Struct, tag="answer_challenge"):
    id: challenges.RowId
    accept: bool


Chatting = Say | Emote | RemoveMessage


class LobbyConsumer(JsonSocket):
    frame_type = Subscribe | Chatting | Seek | joining.Request | challenges.Request | Answer | Ping

    @property
    def user_id(self) -> int:
        return user_of(self.identity)

    async def opened(self) -> None:
        online_sockets.add(self)
        await self.send_json({"type": "ready"})
        if self.identity.user_id:
            inboxes.add(self, self.user_id)

    async def handle(self, frame: Any) -> None:
        language = self.identity.language
        match frame:
            case Ping():
                await self.send_json({"type": "pong"} | ({"id": frame.id} if frame.id else {}))
            case Subscribe():
                topic = find_topic(frame.topic)
                if not topic.open_to_pupils:
                    self.identity.circle.require_entry(None)
                await topic.subscribe(self, frame)
            case Say():
                said = frame.room, frame.text, frame.phrase
                await chat_feed.spread(await self.speak(messages.post, *said))
            case Emote():
                await chat_feed.spread_emote(await self.speak(emotes.make, frame.room, frame.emote))
            case RemoveMessage():
                await database.run_blocking(messages.remove, self.user_id, frame.room, frame.id)
                chat_feed.chats_changed.send([frame.room])
            case Seek():
                now = await clock.now()
                await database.run_blocking(
                    quick_match.enter, self.user_id, frame.queues, language, now, frame.background
                )
                inboxes.changed([self.user_id])
            case joining.Request():
                # A visitor's first tap opens this socket, and only those online can be matched.
                await online_sockets.record_changes()
                await joining.join(self.user_id, frame.id, language)
            case challenges.Request():
                # The same holds for a challenge, which a bot may accept at once.
                await online_sockets.record_changes()
                await challenges.send(self.user_id, frame, language)
            case Answer():
                await answering.answer(self.user_id, frame.id, accept=frame.accept)

    async def speak(self, command: Callable[..., T], *arguments: object) -> T:
        # A mute's refusal gives the time of its end.
        zone = zone_of(ASGIRequest({**self.scope, "method": "GET"}, BytesIO()))
        in_zone = timezone.override(zone)(command)
        return await database.run_blocking(in_zone, self.user_id, *arguments)

    def closed(self) -> None:
        online_sockets.remove(self)
        for topic in topics.values():
            topic.unsubscribe(self)
