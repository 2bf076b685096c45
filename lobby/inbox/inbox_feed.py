"""Sends each user's inbox, and any personal topic that a page asked for, whenever those change.

All are read from the database: at once after a nudge, and every few seconds in any case.
"""

import asyncio
from collections.abc import Callable, Collection, Mapping
from weakref import WeakKeyDictionary

import msgspec
from msgspec.structs import replace

from games.live.socket import JsonSocket
from games.presenting.translator import Translator
from games.runtime import background, database
from games.runtime.relay import relay
from games.runtime.site_time import clock
from lobby.inbox.contents import Inbox, inboxes_of
from lobby.matchmaking import challenges, room_list
from lobby.profiles import online_sockets, relations
from lobby.profiles.friend_list import friends_of

KIND = GROUP = "inboxes"
POLL_SECONDS = 2
_USERS_PER_QUERY = 500
_EMPTY = Inbox()


class _Topic:
    """Its frame has one field, which `read` gives for many users at once."""

    def __init__(
        self, name: str, field: str, read: Callable[[set[int]], Mapping[int, object]]
    ) -> None:
        self.name, self.field, self.read = name, field, read
        #: Each subscriber, with what it was last sent.
        self.sockets: WeakKeyDictionary[JsonSocket, object] = WeakKeyDictionary()

    async def send_changes(self, user_ids: set[int]) -> None:
        sockets = [(user, s) for s in self.sockets if (user := s.identity.user_id) in user_ids]
        values = await database.read(self.read, {user for user, _ in sockets}) if sockets else {}
        for user, socket in sockets:
            if socket in self.sockets and self.sockets[socket] != values[user]:
                self.sockets[socket] = values[user]
                frame = {"type": self.name, self.field: values[user]}
                await socket.send_frame(Translator(socket.identity.language).json(frame))


topics = {
    topic.name: topic
    for topic in (
        _Topic("friends", "friends", friends_of),
        _Topic("relations", "version", relations.versions_of),
        _Topic("own_rooms", "version", room_list.versions_of_own),
    )
}
_desks: WeakKeyDictionary[online_sockets.Visitor, Inbox] = WeakKeyDictionary()
_nudged: set[int] = set()
_wake = asyncio.Event()


async def _send_changes(user_ids: set[int]) -> None:
    now = await clock.now()
    sockets = [
        (user, socket) for user in user_ids for socket in online_sockets.by_user.get(user, ())
    ]
    inboxes = await database.read(inboxes_of, user_ids, now)
    for user, socket in sockets:
        if _desks.get(socket, _EMPTY) != (inbox := inboxes.get(user, _EMPTY)):
            _desks[socket] = inbox
            await socket.show_inbox(replace(inbox, now=now))
    for topic in topics.values():
        await topic.send_changes(user_ids)


def nudge_here(user_ids: Collection[int]) -> None:
    _nudged.update(user_ids)
    _wake.set()


async def nudge(user_ids: Collection[int]) -> None:
    relay.publish(GROUP, KIND, msgspec.json.encode(user_ids))
    nudge_here(user_ids)


async def answer_challenge(user_id: int, challenge_id: int, *, accept: bool) -> None:
    challenge = await database.read(challenges.find, user_id, challenge_id, await clock.now())
    if accept:
        await challenges.accept(user_id, challenge)
    else:
        await database.write(challenges.drop, user_id, challenge)
    await nudge([challenge.challenger_id, challenge.friend_id])


async def _serve() -> None:
    """One task reads and sends, so that an older inbox never follows a newer one."""
    while True:
        await _wake.wait()
        _wake.clear()
        users = list(_nudged & online_sockets.by_user.keys())
        _nudged.clear()
        for start in range(0, len(users), _USERS_PER_QUERY):
            await _send_changes(set(users[start : start + _USERS_PER_QUERY]))


def start() -> None:
    async def on_news(body: bytes) -> None:
        nudge_here(msgspec.json.decode(body))

    async def poll() -> None:
        nudge_here(online_sockets.by_user)

    relay.handlers[KIND] = on_news
    relay.subscribe(GROUP)
    background.repeat(_serve, 0.5)
    background.repeat(poll, POLL_SECONDS)
