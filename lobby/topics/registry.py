"""What a topic is, and the list of them."""

from abc import ABC, abstractmethod
from typing import TypeVar

from django.utils.translation import gettext_lazy as _
from msgspec import Struct

from accounts.membership import meeting
from accounts.refusals import Refusal
from accounts.sign_in.identity import Identity
from games.live.connection import Connection
from games.runtime import database


class Subscribe(Struct, tag="subscribe"):
    topic: str
    room: str | None = None
    #: For a topic that is about one thing of many.
    id: str | None = None
    #: For a chat: in a crowd, its lines may come late and together.
    merged: bool = False


class Topic(ABC):
    name: str
    #: Set on a topic that shows nobody from outside a pupil's club.
    open_to_pupils = False

    @abstractmethod
    async def subscribe(self, socket: Connection, request: Subscribe) -> None:
        """Raises `Refusal` if this socket's user may not."""

    @abstractmethod
    def unsubscribe(self, socket: Connection) -> None:
        """Does nothing for a socket that has not subscribed."""

    @abstractmethod
    def start(self) -> None:
        """Called once, on the event loop of a process that serves sockets."""


T = TypeVar("T", bound=Topic)

topics: dict[str, Topic] = {}


def register(topic: T) -> T:
    """Call it from a module that the app's `ready()` imports."""
    if topics.setdefault(topic.name, topic) is not topic:
        raise ValueError(f"two topics are named {topic.name}")
    return topic


def find_topic(name: str) -> Topic:
    if name not in topics:
        raise Refusal.malformed(f"`topic` is one of {', '.join(sorted(topics))}")
    return topics[name]


async def place_for(identity: Identity, club_id: str | None) -> str | None:
    """As `Circle.place`. The socket may not have heard yet of a club that was just joined."""
    if club_id and club_id not in identity.circle.clubs:
        return (await database.read(meeting.circle_of, identity.user_id)).place(club_id)
    return identity.circle.place(club_id)


def user_of(identity: Identity) -> int:
    if identity.user_id is None:
        raise Refusal("unauthenticated", _("Sign in, or play a game first."))
    return identity.user_id
