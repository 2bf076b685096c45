"""The usual kind of topic: a value that is read from the database, and sent when it differs.

Each socket follows one subject, such as a user or a tournament. Call `changed` with a subject after
a commit. Every subject is also read again now and then, in case that news was lost.
"""

import asyncio
import time
from abc import abstractmethod
from collections import OrderedDict
from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Generic, TypeVar

from accounts.sign_in.identity import Identity
from games.live.connection import Connection
from games.presenting.translator import Translator
from games.runtime import background, database
from games.runtime.fan_out import in_turns
from games.runtime.relay import Bulletin
from games.runtime.site_time import clock
from lobby.topics.registry import Subscribe, Topic, topics, user_of

Subject = TypeVar("Subject", bound=Hashable)
Value = TypeVar("Value")

_SUBJECTS_PER_QUERY = 500
_BLANK_PER_REPAIR = 250
_RETRY_SECONDS = 0.5
_LONGEST_REST_SECONDS = 4
_UNREAD: Any = object()


@dataclass(slots=True)
class _Audience(Generic[Value]):
    sockets: set[Connection] = field(default_factory=set)
    #: Those of them who have yet to get their first frame.
    newcomers: set[Connection] = field(default_factory=set)
    value: Value = _UNREAD
    #: The value's encoded frames, by `variant`.
    frames: dict[Hashable, str] = field(default_factory=dict)


class Feed(Topic, Generic[Subject, Value]):
    repair_seconds: float = 30
    #: The least time between two readings, so that a burst of changes costs few frames.
    gap_seconds: float = 0
    #: Or, if that is longer, this many times as long as the last took to read and send.
    rest_ratio: float = 0
    #: False if a reading is costly, so that a new subscriber gets the last one.
    reads_for_each_newcomer = True
    sockets_at_once = 100

    def __init__(self, name: str) -> None:
        self.name = name
        self._subjects: dict[Connection, Subject] = {}
        self._audiences: dict[Subject, _Audience[Value]] = {}
        self._stale: set[Subject] = set()
        self._unsent: set[Subject] = set()
        #: The one that was read longest ago is first.
        self._blank: OrderedDict[Subject, None] = OrderedDict()
        self._wake = asyncio.Event()
        self._changes: Bulletin[Subject] = Bulletin(f"topic.{name}", self._mark_stale)

    @abstractmethod
    async def subject_for(self, identity: Identity, request: Subscribe) -> Subject:
        """What this socket may follow. Raises `Refusal` if nothing."""

    @abstractmethod
    def read(self, subjects: set[Subject], now: int) -> Mapping[Subject, Value]:
        """A value for each subject. Runs on a reader thread."""

    def is_blank(self, value: Value) -> bool:
        """Whether there is nothing to show until news comes. In a crowd, that is most subjects."""
        return False

    def fields(self, value: Value, language: str) -> Mapping[str, object]:
        """The frame, but for its `type`. It may hold `Text`."""
        raise NotImplementedError

    def variant(self, value: Value, identity: Identity) -> Hashable:
        """Readers with the same variant share one encoded frame."""
        return identity.language

    async def encode(self, value: Value, identity: Identity) -> str:
        frame = {"type": self.name, **self.fields(value, identity.language)}
        return Translator(identity.language).json(frame)

    async def send(self, socket: Connection, value: Value, frame: str, *, first: bool) -> None:
        await socket.send_frame(frame)

    async def subscribe(self, socket: Connection, request: Subscribe) -> None:
        self.add(socket, await self.subject_for(socket.identity, request))

    def add(self, socket: Connection, subject: Subject) -> None:
        self.unsubscribe(socket)
        self._subjects[socket] = subject
        audience = self._audiences.setdefault(subject, _Audience())
        audience.sockets.add(socket)
        audience.newcomers.add(socket)
        if self.reads_for_each_newcomer or audience.value is _UNREAD:
            self._stale.add(subject)
        self._unsent.add(subject)
        self._wake.set()

    def is_followed(self, subject: Subject) -> bool:
        return subject in self._audiences

    def unsubscribe(self, socket: Connection) -> None:
        if socket in self._subjects:
            subject = self._subjects.pop(socket)
            audience = self._audiences[subject]
            audience.sockets.discard(socket)
            audience.newcomers.discard(socket)
            if not audience.sockets:
                del self._audiences[subject]
                self._blank.pop(subject, None)

    def changed(self, subjects: Collection[Subject]) -> None:
        """From any thread, after the commit. Subjects must be JSON numbers, strings or null."""
        self._changes.send(subjects)

    async def _mark_stale(self, subjects: Collection[Subject]) -> None:
        if followed := self._audiences.keys() & subjects:
            self._stale |= followed
            self._unsent |= followed
            self._wake.set()

    async def repair(self) -> None:
        """A crowd's blank subjects take turns, so that they cost no more than a few."""
        await self._mark_stale(self._audiences.keys() - self._blank.keys())
        await self._mark_stale(list(islice(self._blank, _BLANK_PER_REPAIR)))

    async def _send_changes(self, audience: _Audience[Value], value: Value) -> None:
        newcomers, changed = set(audience.newcomers), value != audience.value
        frames = {} if changed or self.reads_for_each_newcomer else audience.frames
        sockets = audience.sockets if changed else newcomers
        async for group in in_turns(sockets, self.sockets_at_once):
            for socket in group:
                if (variant := self.variant(value, socket.identity)) not in frames:
                    frames[variant] = await self.encode(value, socket.identity)
                if socket in audience.sockets:
                    audience.newcomers.discard(socket)
                    await self.send(socket, value, frames[variant], first=socket in newcomers)
        audience.value, audience.frames = value, frames

    async def _catch_up(self, subjects: set[Subject]) -> None:
        audiences = {key: self._audiences[key] for key in self._audiences.keys() & subjects}
        stale, self._stale = self._stale & audiences.keys(), self._stale - subjects
        try:
            values = await database.read(self.read, stale, await clock.now()) if stale else {}
            for key in stale:
                self._blank.pop(key, None)
                if self.is_blank(values[key]) and key in self._audiences:
                    self._blank[key] = None
            for key, audience in audiences.items():
                value = values[key] if key in stale else audience.value
                if audience.newcomers or value != audience.value:
                    await self._send_changes(audience, value)
        except Exception:
            await self._mark_stale(subjects)
            raise

    async def _serve(self) -> None:
        """One task reads and sends, so that an older value never follows a newer one."""
        while True:
            await self._wake.wait()
            self._wake.clear()
            while subjects := set(islice(self._unsent, _SUBJECTS_PER_QUERY)):
                self._unsent -= subjects
                began = time.monotonic()
                await self._catch_up(subjects)
                rest = min((time.monotonic() - began) * self.rest_ratio, _LONGEST_REST_SECONDS)
                await asyncio.sleep(max(self.gap_seconds, rest))

    def start(self) -> None:
        background.repeat(self._serve, _RETRY_SECONDS)
        background.repeat(self.repair, self.repair_seconds)


class UserFeed(Feed[int, Value]):
    """About the socket's own user."""

    open_to_pupils = True
    #: Friends come, go and start games without telling these feeds.
    repair_seconds = 2

    async def subject_for(self, identity: Identity, request: Subscribe) -> int:
        return user_of(identity)


class OneFieldUserFeed(UserFeed[Value]):
    def __init__(
        self, name: str, field_name: str, read_users: Callable[[set[int]], Mapping[int, Value]]
    ) -> None:
        super().__init__(name)
        self._field_name, self._read_users = field_name, read_users

    def read(self, subjects: set[int], now: int) -> Mapping[int, Value]:
        return self._read_users(subjects)

    def fields(self, value: Value, language: str) -> Mapping[str, object]:
        return {self._field_name: value}


def users_changed(user_ids: Collection[int]) -> None:
    """From any thread, after the commit: read every feed about these users again."""
    for topic in topics.values():
        if isinstance(topic, UserFeed):
            topic.changed(user_ids)
