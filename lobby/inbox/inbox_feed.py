"""The topic `desk`, which is a user's inbox. Their sockets get it without asking."""

from collections.abc import Mapping
from typing import Protocol, runtime_checkable

from msgspec.structs import asdict

from games.live.connection import Connection
from games.runtime.site_time import clock
from lobby.inbox.contents import Inbox, inboxes_of
from lobby.topics.feeds import UserFeed
from lobby.topics.registry import register

_EMPTY = Inbox()


@runtime_checkable
class ShowsInbox(Protocol):
    """A socket that speaks another protocol."""

    async def show_inbox(self, inbox: Inbox) -> None: ...


class InboxFeed(UserFeed[Inbox]):
    #: A round calls hundreds of players one after another, and one reading serves many.
    rest_ratio = 3

    def read(self, subjects: set[int], now: int) -> Mapping[int, Inbox]:
        return dict.fromkeys(subjects, _EMPTY) | inboxes_of(subjects, now)

    def is_blank(self, value: Inbox) -> bool:
        return value is _EMPTY

    def fields(self, value: Inbox, language: str) -> Mapping[str, object]:
        return asdict(value) | {"now": clock.peek()}

    async def send(self, socket: Connection, value: Inbox, frame: str, *, first: bool) -> None:
        if first and value == _EMPTY:
            return
        if isinstance(socket, ShowsInbox):
            await socket.show_inbox(value)
        else:
            await socket.send_frame(frame)


inboxes = register(InboxFeed("desk"))
