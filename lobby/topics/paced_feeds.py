"""Feeds that every page of a crowd follows. A page gets only the latest value, in its turn."""

import json
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any

from django.utils import translation

from accounts.sign_in.identity import Identity
from games.live.connection import Connection
from games.runtime import database
from lobby.topics import pacing
from lobby.topics.feeds import Feed, Subject, Value


@dataclass(slots=True)
class _Follower:
    feed: "PacedFeed[Any, Any]"
    #: Both are whole frames.
    has: str
    latest: str

    def news(self) -> list[str]:
        had, self.has = self.has, self.latest
        return [] if had == self.latest else [self.feed.step(had, self.latest)]


class PacedFeed(Feed[Subject, Value]):
    reads_for_each_newcomer = False

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._followers: dict[Connection, _Follower] = {}

    def step(self, before: str, after: str) -> str:
        """What to send a socket that has the frame `before`."""
        return after

    async def send(self, socket: Connection, value: Value, frame: str, *, first: bool) -> None:
        if follower := self._followers.get(socket):
            follower.latest = frame
            pacing.send_in_turn(socket, self, follower.news)
        else:
            self._followers[socket] = _Follower(self, frame, frame)
            await socket.send_frame(frame)

    def start(self) -> None:
        super().start()
        pacing.start()

    def unsubscribe(self, socket: Connection) -> None:
        super().unsubscribe(socket)
        if follower := self._followers.pop(socket, None):
            # Its turn may be still to come.
            follower.latest = follower.has


def _as_json(frame: object) -> str:
    return json.dumps(frame, ensure_ascii=False, separators=(",", ":"))


def _splices(before: list[str], after: list[str]) -> list[tuple[int, int, list[str]]]:
    """The last first, so that none moves the place of the next."""
    steps = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return [
        (start, end - start, after[first:last])
        for kind, start, end, first, last in reversed(steps)
        if kind != "equal"
    ]


@lru_cache(maxsize=32)
def edited(before: str, after: str) -> str:
    """The frame `after`, with the `edits` that lead to its rows in place of those."""
    old, frame = json.loads(before)["rows"], json.loads(after)
    new = frame.pop("rows")
    edits = {name: _splices(old[name], rows) for name, rows in new.items() if rows != old[name]}
    return _as_json(frame | {"edits": edits})


class RowsFeed(PacedFeed[Subject, Value]):
    """Lists that the server draws. After the first frame, a page gets only the rows that change."""

    @abstractmethod
    def draw(self, value: Value, user_id: int | None) -> Mapping[str, object]:
        """The frame but for its `type`, in the active language. `rows` has each list's HTML."""

    async def encode(self, value: Value, identity: Identity) -> str:
        def render() -> str:
            with translation.override(identity.language):
                frame = {"type": self.name, **self.draw(value, identity.user_id)}
                return _as_json(frame)

        return await database.read(render)

    def step(self, before: str, after: str) -> str:
        return edited(before, after)
