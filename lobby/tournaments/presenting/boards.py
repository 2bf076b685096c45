"""What the feeds of a tournament's live boards share."""

from abc import abstractmethod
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
from lobby.topics.feeds import Feed
from lobby.topics.registry import Subscribe
from lobby.tournaments.models import Tournament
from lobby.tournaments.presenting import feeds, states
from lobby.tournaments.presenting.shapes import PairingState, TournamentState


class Board(NamedTuple):
    pairing: PairingState
    room: RoomSnapshot

    def spectators_state(self) -> Any:
        translator = Translator.at(self.room)
        state = translator.data(room_state(self.room, None, translator))
        # An organiser may have renamed a player, for this tournament alone.
        names = dict(zip(self.pairing.users, translator.data(self.pairing.names), strict=True))
        for seat in state["seats"]:
            seat.update(name=names.get(seat["user"], seat["name"]), rating=None)
        return state


class BoardsFeed(Feed[str, list[Board]]):
    """Moves do not tell it, so its readers add nothing to their cost. Its repairs find them."""

    open_to_pupils = True
    reads_for_each_newcomer = False
    sockets_at_once = 10
    rest_ratio = 10

    @abstractmethod
    def choose(self, state: TournamentState, now: int) -> list[PairingState]: ...

    @abstractmethod
    def render(self, boards: list[Board]) -> str:
        """The frame, in the active language."""

    async def subject_for(self, identity: Identity, request: Subscribe) -> str:
        return await feeds.followed_id(self, identity, request)

    def read(self, subjects: set[str], now: int) -> Mapping[str, list[Board]]:
        found: dict[str, list[Board]] = {subject: [] for subject in subjects}
        for tournament in Tournament.objects.filter(pk__in=subjects):
            pairings = self.choose(feeds.current(states.shared(tournament).state), now)
            rows = Room.objects.filter(pk__in=[pairing.room for pairing in pairings])
            rooms = {room.id: room for room in listing.first_snapshots(rows, len(pairings))}
            found[tournament.pk] = [Board(p, rooms[p.room]) for p in pairings if p.room in rooms]
        return found

    async def encode(self, value: list[Board], identity: Identity) -> str:
        return await database.read(translation.override(identity.language)(self.render), value)
