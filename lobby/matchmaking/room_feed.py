"""The topics `rooms` and `games`, which list public rooms, and `own_rooms`."""

import json
from collections.abc import Hashable, Mapping

from django.utils import translation

from accounts.sign_in.identity import Identity
from games.runtime import database
from lobby.matchmaking.room_list import BOARDS, RoomList, versions_of_own
from lobby.topics.feeds import Feed, OneFieldUserFeed
from lobby.topics.registry import Subscribe, place_for, register


class RoomFeed(Feed[str | None, RoomList]):
    """Its subject is a club, or None for the public rooms."""

    open_to_pupils = True
    #: The list changes with every move in it, and with time alone. A reading each second costs
    #: the same however busy the site is.
    repair_seconds = 1
    reads_for_each_newcomer = False
    #: These frames are large, so moves get their turn after every few.
    sockets_at_once = 10

    async def subject_for(self, identity: Identity, request: Subscribe) -> str | None:
        return await place_for(identity, request.id)

    def read(self, subjects: set[str | None], now: int) -> Mapping[str | None, RoomList]:
        return {club_id: RoomList.load(self.name, club_id) for club_id in subjects}

    def variant(self, value: RoomList, identity: Identity) -> Hashable:
        return identity.language, value.closed_to(identity.user_id)

    async def encode(self, value: RoomList, identity: Identity) -> str:
        def render() -> str:
            with translation.override(identity.language):
                frame = value.frame(self.name, value.closed_to(identity.user_id))
                return json.dumps(frame, ensure_ascii=False)

        return await database.read(render)


for name in BOARDS:
    register(RoomFeed(name))
register(OneFieldUserFeed("own_rooms", "version", versions_of_own))
