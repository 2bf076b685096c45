"""Sends each user's desk, and their friends if a page asked, whenever those change.

Both are read from the database: at once after a nudge, and every few seconds in any case.
"""

import asyncio
from collections.abc import Collection
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

import msgspec
from msgspec.structs import replace

from games.live.relay import relay
from games.live.socket import JsonSocket
from games.presenting.reader import Reader
from games.referee import background, database
from games.referee.site_time import clock
from lobby import challenges
from lobby.desks import Desk, desks_of
from lobby.friend_list import Friend, friends_of
from lobby.live import registry

KIND = GROUP = "desks"
POLL_SECONDS = 2
_USERS_PER_QUERY = 500
_EMPTY = Desk()

wanting_friends: WeakSet[JsonSocket] = WeakSet()
_desks: WeakKeyDictionary[registry.Visitor, Desk] = WeakKeyDictionary()
_friends: WeakKeyDictionary[JsonSocket, list[Friend]] = WeakKeyDictionary()
_nudged: set[int] = set()
_wake = asyncio.Event()


async def _send_changes(user_ids: set[int]) -> None:
    now = await clock.now()
    sockets = [(user, socket) for user in user_ids for socket in registry.by_user.get(user, ())]
    desks = await database.read(desks_of, user_ids, now)
    curious = {user for user, socket in sockets if socket in wanting_friends}
    friends = await database.read(friends_of, curious) if curious else {}
    for user, socket in sockets:
        if _desks.get(socket, _EMPTY) != (desk := desks.get(user, _EMPTY)):
            _desks[socket] = desk
            await socket.show_desk(replace(desk, now=now))
        if not isinstance(socket, JsonSocket) or socket not in wanting_friends:
            continue
        if user in friends and _friends.get(socket) != friends[user]:
            _friends[socket] = friends[user]
            frame = {"type": "friends", "friends": friends[user]}
            await socket.send_frame(Reader(socket.identity.language).json(frame))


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
    """One task reads and sends, so that an older desk never follows a newer one."""
    while True:
        await _wake.wait()
        _wake.clear()
        users = list(_nudged & registry.by_user.keys())
        _nudged.clear()
        for start in range(0, len(users), _USERS_PER_QUERY):
            await _send_changes(set(users[start : start + _USERS_PER_QUERY]))


def on_relations_changed(user_ids: list[int], **signal: Any) -> None:
    challenges.drop_between(user_ids)
    background.from_any_thread(nudge, user_ids)


def start() -> None:
    async def on_news(body: bytes) -> None:
        nudge_here(msgspec.json.decode(body))

    async def poll() -> None:
        nudge_here(registry.by_user)

    relay.handlers[KIND] = on_news
    relay.subscribe(GROUP)
    background.repeat(_serve, 0.5)
    background.repeat(poll, POLL_SECONDS)
