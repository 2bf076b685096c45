"""The topics that list public rooms, whole for programs and row by row for pages, and `own_rooms`.

The subject of a list is a club, or None for the public rooms.
"""

import json
from collections.abc import Hashable, Mapping
from dataclasses import replace

from django.utils import translation

from accounts.sign_in.identity import Identity
from games.runtime import database
from lobby.matchmaking.room_list import (
    HOME_BOARDS,
    NO_ROOMS,
    WATCH_BOARDS,
    RoomList,
    versions_of_own,
)
from lobby.matchmaking.room_rows import card
from lobby.topics.feeds import Feed, OneFieldUserFeed
from lobby.topics.paced_feeds import RowsFeed
from lobby.topics.registry import Subscribe, place_for, register


class _RoomFeed(Feed[str | None, RoomList]):
    open_to_pupils = True
    #: The list changes with every move in it, and with time alone. A reading each second costs
    #: the same however busy the site is.
    repair_seconds = 1
    reads_for_each_newcomer = False

    def __init__(self, name: str, boards: int, *, shows_waiting: bool) -> None:
        super().__init__(name)
        self._boards, self._shows_waiting = boards, shows_waiting

    async def subject_for(self, identity: Identity, request: Subscribe) -> str | None:
        return await place_for(identity, request.id)

    def variant(self, value: RoomList, identity: Identity) -> Hashable:
        return identity.language, value.closed_to(identity.user_id)


class RoomRowsFeed(_RoomFeed, RowsFeed[str | None, RoomList]):
    def read(self, subjects: set[str | None], now: int) -> Mapping[str | None, RoomList]:
        return {
            club_id: RoomList.load(club_id, self._boards, with_waiting=self._shows_waiting)
            for club_id in subjects
        }

    def draw(self, value: RoomList, user_id: int | None) -> Mapping[str, object]:
        return {"rows": value.rows(user_id), "counts": value.counts(user_id)}


class RoomStatesFeed(_RoomFeed):
    #: These frames are large, so moves get their turn after every few.
    sockets_at_once = 10

    def read(self, subjects: set[str | None], now: int) -> Mapping[str | None, RoomList]:
        lists = {club_id: RoomList.load(club_id, self._boards) for club_id in subjects}
        if self._shows_waiting:
            return lists
        # They are still counted.
        return {club_id: replace(rooms, waiting=[]) for club_id, rooms in lists.items()}

    async def encode(self, value: RoomList, identity: Identity) -> str:
        def render() -> str:
            with translation.override(identity.language):
                rooms = {"waiting": value.waiting_for(identity.user_id), "playing": value.playing}
                states = {name: [card(room)["state"] for room in rooms[name]] for name in rooms}
                frame = {"type": self.name, **states, **value.for_page(identity.user_id)}
                return json.dumps(frame, ensure_ascii=False)

        return await database.read(render)


class OwnRoomsFeed(OneFieldUserFeed[str]):
    def is_blank(self, value: str) -> bool:
        return value == NO_ROOMS


register(RoomStatesFeed("rooms", HOME_BOARDS, shows_waiting=True))
register(RoomStatesFeed("games", WATCH_BOARDS, shows_waiting=False))
register(RoomRowsFeed("room_rows", HOME_BOARDS, shows_waiting=True))
register(RoomRowsFeed("game_rows", WATCH_BOARDS, shows_waiting=False))
own_rooms_feed = register(OwnRoomsFeed("own_rooms", "version", versions_of_own))
