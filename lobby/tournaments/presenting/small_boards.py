"""The topics `small_boards` and `all_small_boards`: a tournament's top games, as pictures."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from django.utils import translation

from accounts.sign_in.identity import Identity
from games import listing
from games.models import Room
from games.presenting.rooms import room_state
from games.presenting.translator import Translator
from games.referee.judging.snapshot import RoomSnapshot
from games.runtime import database
from games.runtime.site_time import clock
from games.templatetags.game_parts import game_part
from lobby.topics.feeds import Feed
from lobby.topics.registry import Subscribe, register
from lobby.tournaments.models import Tournament
from lobby.tournaments.presenting import feeds, states
from lobby.tournaments.presenting.shapes import PairingState


class Board(NamedTuple):
    pairing: PairingState
    room: RoomSnapshot


def _top_boards(tournament: Tournament, most: int) -> list[Board]:
    pairings = states.shared(tournament).state.pairings
    running = [pairing for pairing in pairings if pairing.points is None and pairing.room][:most]
    rows = Room.objects.filter(pk__in=[pairing.room for pairing in running])
    rooms = {room.id: room for room in listing.first_snapshots(rows, most)}
    return [Board(pairing, rooms[pairing.room]) for pairing in running if pairing.room in rooms]


def _picture(board: Board) -> dict[str, Any]:
    pairing, room = board
    translator = Translator.at(room)
    state = translator.data(room_state(room, None, translator))
    # An organiser may have renamed a player, for this tournament alone.
    names = dict(zip(pairing.users, translator.data(pairing.names), strict=True))
    for seat in state["seats"]:
        seat.update(name=names.get(seat["user"], seat["name"]), rating=None)
    return {
        "pairing": pairing.id,
        "html": game_part(room.game, "preview", state=state),
        "names": [seat["name"] for seat in state["seats"]],
        "clocks": state["clocks"],
        "at": clock.peek(),
    }


class SmallBoardsFeed(Feed[str, list[Board]]):
    #: Moves do not tell this feed, so its readers add nothing to their cost.
    repair_seconds = 1
    reads_for_each_newcomer = False
    sockets_at_once = 10
    rest_ratio = 10

    def __init__(self, name: str, most: int) -> None:
        super().__init__(name)
        self._most = most

    async def subject_for(self, identity: Identity, request: Subscribe) -> str:
        return await feeds.followed_id(self, request)

    def read(self, subjects: set[str], now: int) -> Mapping[str, list[Board]]:
        tournaments = Tournament.objects.filter(pk__in=subjects)
        found = {each.pk: _top_boards(each, self._most) for each in tournaments}
        return {subject: found.get(subject, []) for subject in subjects}

    async def encode(self, value: list[Board], identity: Identity) -> str:
        def render() -> str:
            with translation.override(identity.language):
                boards = [_picture(board) for board in value]
            return json.dumps({"type": self.name, "boards": boards}, ensure_ascii=False)

        return await database.read(render)


register(SmallBoardsFeed("small_boards", 6))
register(SmallBoardsFeed("all_small_boards", 24))
